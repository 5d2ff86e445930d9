# yaml-language-server: $schema=../../docs/schemas/pieces.json
- name: Alliances reference
  copies: "[= seats]"
  size: standard
  layout: reference
  title: Your shared turn
  text: |
    **Allies play together,** one action at a time, then discard and draw together.
    **You share** [honour] honour, your score and any advice.
    **Cards, [rune] and [strength] are your own,** unless a card gives them to your ally.
    **A Banner** has two costs: each ally pays one. It goes straight into play and serves you both. It is not a construct.
    **Ally Unite** pays once if your ally plays a hero of the same faction this turn, before or after yours.
    **At the end,** add your crystals, both decks, and each Banner once.

# Allies spend in the same turn, so the second needs tracks too.
- {name: Ally's rune track, size: standard, layout: godslayer/track, title: Runes, icon: rune, colour: "#4d5563"}
- {name: Ally's strength track, size: standard, layout: godslayer/track, title: Strength, icon: strength, colour: "#9c1c1c"}
- {name: Ally's rune marker, size: 12 x 12, layout: godslayer/marker, icon: rune}
- {name: Ally's strength marker, size: 12 x 12, layout: godslayer/marker, icon: strength}
- {name: Ally's Trance marker, size: 12 x 12, layout: godslayer/marker, text: Cards played, colour: "#2374b8"}
- {name: Ally's Fought marker, size: 20 x 20, layout: godslayer/marker, icon: crossed-swords, text: "Fought: no Truce", colour: "#9c1c1c"}
- {name: Templar marker, size: 20 x 20, layout: godslayer/marker, icon: rings, text: Goes to ally, colour: "#1f7a80"}

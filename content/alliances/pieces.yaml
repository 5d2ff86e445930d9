# yaml-language-server: $schema=../../docs/schemas/pieces.json
- name: Alliances reference
  copies: "[= seats]"
  size: standard
  layout: reference
  title: Your shared turn
  text: |
    **Allies play together,** one action at a time, then discard and draw together.
    **You share** [honour] honour, your score and any advice.
    **You never share** cards, [rune] runes or [strength] strength.
    **A Banner** has two costs: each ally pays one. It goes straight into play and serves you both. It is not a construct.
    **Ally Unite** pays once if your ally plays a hero of the same faction this turn, before or after yours.
    **At the end,** add your crystals, both decks, and each Banner once.

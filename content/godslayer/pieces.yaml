# yaml-language-server: $schema=../../docs/schemas/pieces.json
- {name: White crystal, copies: 25, size: 15 x 15, layout: godslayer/crystal, value: 1, colour: "#f4f6fa"}
- name: Red crystal
  # Enough to fill the largest pool that the box seats, with some to spare, and never fewer than 25.
  copies: "[= [25, ((house.pool or referee.pool_per_player * seats) + 9) // 5] | max]"
  size: 15 x 15
  layout: godslayer/crystal
  value: 5
  colour: "#cf2030"
- {name: Gold crystal, copies: 8, size: 20 x 20, layout: godslayer/crystal, value: 25, colour: "#f2b81e"}

- name: Godslayer reference
  copies: "[= seats]"
  size: standard
  layout: godslayer/aid
  title: Your turn
  text: |
    **In any order, as often as you can:**
    **Play** a card from your hand, for free.
    **Buy** with [rune], into your discard pile.
    **Defeat** with [strength], and take the reward.
    Refill the centre line at once.
    **Finish each card,** in the order written, before you do anything else. Only Trade, Overload, Hunt and a “Once a turn” with no “when” can wait for later.
  steps:
    - Take **Truce**, then **Last Stand**.
    - Discard your hand and heroes in play.
    - Lose unspent [rune] [strength]. Clear the markers.
    - Draw [= spell(referee.hand_size)]. Then one extra turn, if due.
  steps_title: To end your turn
  footer: "**Pool empty?** Finish the round. Add your crystals to the [honour] on all your cards."
  back: godslayer/aid-back
  back_title: Keywords
  keywords: "[= keyword_lines]"
  back_footer: |
    **Copy:** follow its text, but no keywords.
    **Banish:** gone from your deck for good.
    **Destroy:** to its owner's discard pile.

- {name: Rune track, size: standard, layout: godslayer/track, title: Runes, icon: rune, colour: "#4d5563"}
- {name: Strength track, size: standard, layout: godslayer/track, title: Strength, icon: strength, colour: "#9c1c1c"}
- {name: Rune marker, size: 12 x 12, layout: godslayer/marker, icon: rune}
- {name: Strength marker, size: 12 x 12, layout: godslayer/marker, icon: strength}
- {name: Trance marker, size: 12 x 12, layout: godslayer/marker, text: Cards played, colour: "#2374b8"}
- {name: Used marker, copies: 6, size: 20 x 20, layout: godslayer/marker, icon: tick, text: Used, colour: "#4d5563"}
- {name: Fought marker, size: 20 x 20, layout: godslayer/marker, icon: crossed-swords, text: "Fought: no Truce", colour: "#9c1c1c"}
- {name: Hand marker, copies: 2, size: 20 x 20, layout: godslayer/marker, icon: hand, text: Next to hand, colour: "#3d8a35"}
- {name: Deck marker, copies: 2, size: 20 x 20, layout: godslayer/marker, icon: book, text: Next on deck, colour: "#2374b8"}
- {name: Play marker, copies: 2, size: 20 x 20, layout: godslayer/marker, icon: cog, text: Next into play, colour: "#9a5f12"}
- {name: Extra turn marker, size: 20 x 20, layout: godslayer/marker, icon: hourglass, text: Extra turn, colour: "#6a3aa0"}

- name: First player
  size: standard
  layout: first-player
  text: Keep this all game. Once the pool is empty, play stops before your next turn.

- name: Solo reference
  size: standard
  layout: reference
  title: Playing alone
  text: |
    **Pool:** [= solo_pools].
    **The line slides** away from the centre deck as it refills.
    **After your turn** the rival takes [= rivals_cards] from the far end. A monster pays it [honour] from the pool, and goes to the Void. It keeps any other card for its star.
    **Instead of** making opponents discard or destroy, you may banish a card from the line.
    **The rival plays last.** Beat its crystals and stars.

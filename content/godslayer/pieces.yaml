# yaml-language-server: $schema=../../docs/schemas/pieces.json
- {name: White crystal, copies: 25, size: 15 x 15, layout: godslayer/crystal, value: 1, colour: "#f4f6fa"}
- name: Red crystal
  # Enough to fill the largest pool that the box seats, with some to spare, and never fewer than 25.
  copies: "[= [25, ((house.pool or referee.pool_per_player * seats) + 9) // 5] | max]"
  size: 15 x 15
  layout: godslayer/crystal
  value: 5
  colour: "#cf2030"

- name: Godslayer reference
  copies: "[= seats]"
  size: standard
  layout: reference
  title: Your turn
  text: |
    **In any order, as often as you like:**
    **Play** cards from your hand, for free.
    **Buy** a hero or construct with [rune] runes. It goes to your discard pile.
    **Defeat** a monster with [strength] strength, and take its reward. [honour] honour comes from the pool.
    Refill the centre line at once.
    **Then** discard your hand and the heroes you played, and draw [= spell(referee.hand_size)]. Constructs stay. Unspent [rune] and [strength] are lost.
    **When the pool is empty,** finish the round. Add your crystals to the [honour] on all your cards.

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

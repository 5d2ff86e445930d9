# yaml-language-server: $schema=../../docs/schemas/board.json
name: Table mat
size: "[= [496, 94 + 67 * referee.line_size] | max] x 232"      # a longer centre line needs a wider mat
layout: godslayer/mat
text: "[= pool] honour [= pool_for]. A white crystal is worth [= white.value], and a red one [= red.value]."

# at: the top left corner of a card's place, in mm.
places:
  - {name: Centre deck, at: [10, 14], emblem: lightning-sword, hint: Face down}
  - {name: The Void, at: [10, 130], emblem: tombstone, hint: Defeated and banished cards}
  - {name: Mystic, at: [287, 14], emblem: crystal-ball, hint: Always available}
  - {name: Heavy Infantry, at: [355, 14], emblem: knight-helmet, hint: Always available}
  - {name: Cultist, at: [423, 14], emblem: cloak-and-dagger, hint: Never leaves}
line: {at: [88, 130], step: 67}
pool: [88, 44, 184, 58]

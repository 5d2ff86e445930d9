# yaml-language-server: $schema=../../docs/schemas/board.json
name: Tower
size: 190 x 255
layout: tower/board
text: "[= 'The roll picks the spawn square' if house.spawn_by_roll else 'Spawn on any yellow square']. Nobody fights on yellow."

# The track, in the order that units travel. The referee and the bots walk this same list.
# kind: spawn (yellow, safe), climb (blue) or summit (purple, last). at: the square's centre, in mm from the top left.
track:
  - {kind: spawn, at: [135.5, 226]}
  - {kind: spawn, at: [108.5, 226]}
  - {kind: spawn, at: [81.5, 226]}
  - {kind: spawn, at: [54.5, 226]}
  - {kind: climb, at: [54.5, 196]}
  - {kind: climb, at: [81.5, 196]}
  - {kind: climb, at: [108.5, 196]}
  - {kind: climb, at: [135.5, 196]}
  - {kind: climb, at: [135.5, 166]}
  - {kind: climb, at: [108.5, 166]}
  - {kind: climb, at: [81.5, 166]}
  - {kind: climb, at: [54.5, 166]}
  - {kind: climb, at: [68, 136]}
  - {kind: climb, at: [95, 136]}
  - {kind: climb, at: [122, 136]}
  - {kind: climb, at: [108.5, 106]}
  - {kind: climb, at: [81.5, 106]}
  - {kind: climb, at: [81.5, 76]}
  - {kind: climb, at: [108.5, 76]}
  - {kind: summit, at: [95, 46]}

# The stonework behind the track, from the top down: [middle, width] of each floor in mm.
floors: [[46, 38], [76, 60], [106, 68], [136, 88], [166, 112], [196, 114], [226, 118]]

# yaml-language-server: $schema=../../docs/schemas/board.json
name: Tower
size: 190 x 255
layout: tower/board
text: "[= 'The roll picks the spawn square' if house.spawn_by_roll else 'Spawn on any yellow square']. Nobody fights on yellow."
spawn_height: 46        # a yellow square holds a stack of each colour

# The track, in the order that units travel. The referee and the bots walk this same list.
# kind: spawn (yellow, safe), climb (blue) or summit (purple, last). at: the square's centre, in mm from the top left.
track:
  - {kind: spawn, at: [135.5, 216]}
  - {kind: spawn, at: [108.5, 216]}
  - {kind: spawn, at: [81.5, 216]}
  - {kind: spawn, at: [54.5, 216]}
  - {kind: climb, at: [54.5, 177]}
  - {kind: climb, at: [81.5, 177]}
  - {kind: climb, at: [108.5, 177]}
  - {kind: climb, at: [135.5, 177]}
  - {kind: climb, at: [135.5, 150]}
  - {kind: climb, at: [108.5, 150]}
  - {kind: climb, at: [81.5, 150]}
  - {kind: climb, at: [54.5, 150]}
  - {kind: climb, at: [68, 123]}
  - {kind: climb, at: [95, 123]}
  - {kind: climb, at: [122, 123]}
  - {kind: climb, at: [108.5, 96]}
  - {kind: climb, at: [81.5, 96]}
  - {kind: climb, at: [81.5, 69]}
  - {kind: climb, at: [108.5, 69]}
  - {kind: summit, at: [95, 42]}

# The stonework behind the track, from the top down: [middle, width] of each floor in mm.
storey: 27              # the height of a floor
floors: [[42, 38], [69, 60], [96, 68], [123, 88], [150, 112], [177, 114], [216, 118]]

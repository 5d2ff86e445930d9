name: Tower
size: 190 x 255

# The track, in the order that units travel. The referee and the bots walk this same list.
# kind: spawn (yellow, safe), climb (blue) or summit (purple, last). at: the square's centre, in mm from the top left.
track:
  - {kind: spawn, at: [134, 228]}
  - {kind: spawn, at: [108, 228]}
  - {kind: spawn, at: [82, 228]}
  - {kind: spawn, at: [56, 228]}
  - {kind: climb, at: [56, 198]}
  - {kind: climb, at: [82, 195]}
  - {kind: climb, at: [108, 192]}
  - {kind: climb, at: [134, 189]}
  - {kind: climb, at: [134, 162]}
  - {kind: climb, at: [108, 159]}
  - {kind: climb, at: [82, 156]}
  - {kind: climb, at: [56, 153]}
  - {kind: climb, at: [69, 126]}
  - {kind: climb, at: [95, 123]}
  - {kind: climb, at: [121, 120]}
  - {kind: climb, at: [121, 93]}
  - {kind: climb, at: [95, 90]}
  - {kind: climb, at: [69, 87]}
  - {kind: climb, at: [82, 60]}
  - {kind: summit, at: [95, 33]}

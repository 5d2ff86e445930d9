# A monster is seen through a set of jaws.
let:
  bone: ["#fffaea", "#cdb68a"]

elements:
  - rect: [2, 2, 59, 84]
    radius: 1
    fill: ["{{ main }}", "{{ deep }}", "{{ main }}", "{{ deep }}"]
    low: hide
  - use: parts/art
    let: {window: [2, 10.5, 59, 44]}
  - for: y in range(11, 53, 6)
    path: M 1.5 {{ y }} h 0.6 l 2.6 3 l -2.6 3 h -0.6 Z M 61.5 {{ y }} h -0.6 l -2.6 3 l 2.6 3 h 0.6 Z
    fill: "{{ night }}"
    low: hide
  - for: x, long in [[5, 3.4], [9.6, 7.5], [14.4, 3.4], [18.6, 2.4], [22.6, 1.8], [40.4, 1.8], [44.4, 2.4], [48.6, 3.4], [53.4, 7.5], [58, 3.4]]
    path: >-
      M {{ x - 2 }} 10.6 Q {{ x - 1.6 }} {{ 11 + long * 0.6 }} {{ x }} {{ 11 + long }} Q {{ x + 1.6 }} {{ 11 + long * 0.6 }} {{ x + 2 }} 10.6 Z
      M {{ x - 2 }} 53 Q {{ x - 1.6 }} {{ 52.6 - long * 0.5 }} {{ x }} {{ 52.6 - long * 0.8 }} Q {{ x + 1.6 }} {{ 52.6 - long * 0.5 }} {{ x + 2 }} 53 Z
    fill: "{{ [bone[0], bone[1], bone[0]] }}"
    stroke: "{{ night }}"
    line: 0.25

  - path: M 2 2 H 61 V 11 H 2 Z
    fill: ["{{ mix(main, 'red', 0.25) }}", "{{ deep }}"]
    stroke: "{{ night }}"
    line: 0.4
  - use: godslayer/name
    let: {area: [4.6, 4, 41, 5.4]}

  - path: >-
      M 3.8 57 H 59.2 L 58.4 62 L 59.4 66 L 58.3 72 L 59.3 78 L 58.6 84 L 52 83.3 L 45 84.4 L 37 83.5 L 29 84.4 L 21 83.4 L 12 84.3
      L 4.2 83.6 L 4.8 78 L 3.6 73 L 4.6 67 L 3.6 62 Z
    fill: ["#fff1dc", "#f6d9b4", "#e6b088"]
    stroke: "{{ night }}"
    line: 0.35
  - path: M 2 52.6 H 61 V 57.6 H 2 Z
    fill: "{{ night }}"
  - use: godslayer/words
  - use: godslayer/badges

# A Banner hangs from a pole, with a fringe of gold.
let:
  cloth: M 5 5 H 58 V 77.5 L 31.5 85 L 5 77.5 Z
  field: M 8.4 17 H 54.6 V 45.5 L 31.5 52 L 8.4 45.5 Z

elements:
  - rect: [2, 2, 59, 84]
    radius: 2
    fill: ["#fff0b8", "#d9ae52", "#f6dc94", "#b8862e", "#e6c26c"]
    low: hide
  - {path: M 5 78 L 31.5 85.3 L 58 78, stroke: "#6e4a10", line: 2, dash: [0.35, 0.45], low: hide}
  - path: "{{ cloth }}"
    fill: ["{{ deep }}", "{{ main }}", "{{ bright }}", "{{ main }}", "{{ bright }}", "{{ main }}", "{{ deep }}"]
    direction: right
    stroke: "{{ night }}"
    line: 0.3
  - use: parts/art
    let: {window: [8.4, 17, 46.2, 35]}
    clip: "{{ field }}"
  - {path: "{{ field }}", stroke: "{{ gold[0] }}", line: 0.5}
  - {path: M 6.5 17 V 76.4 L 31.5 83.5 L 56.5 76.4 V 17, stroke: "{{ gold[0] }}", line: 0.22, dash: [0.9, 0.6], low: hide}

  - rect: [5, 5.4, 53, 10.2]
    fill: ["{{ mix(deep, 'black', 0.3) }}", "{{ deep }}"]
    low: hide
  - {rect: [3, 3.2, 57, 2], radius: 1, fill: ["#a9743c", "#3d2410"], stroke: "{{ night }}"}
  - for: x in [2.2, 57.8]
    ellipse: [x, 2.7, 3, 3]
    fill: "{{ gold }}"
    stroke: "{{ night }}"
  - use: godslayer/name
    let: {area: [7, 5.8, 27.5, 9.4]}

  - path: M 8 57.4 H 55 V 75.4 L 31.5 82 L 8 75.4 Z
    fill: ["#fffaf0", "#f3e6c8"]
    stroke: "{{ deep }}"
    line: 0.3
  - path: M 8 53 H 55 V 57.4 H 8 Z
    fill: "{{ deep }}"
    stroke: "{{ deep }}"
    line: 0.3
  - use: godslayer/words
    let: {band: 55.2, rules: [9.8, 57.9, 43.4, 14.2], story: [14.5, 72.9, 34, 5.6], margin: 9.6, is_long: "{{ card.text | length > 100 }}"}
  - use: godslayer/badges
    let: {right: 58.6, top: 4.6, seal: [9.6, 21]}

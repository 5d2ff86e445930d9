# A hero stands under an arch, over parchment.
let:
  arch: M 4.4 55 V 27 C 4.4 16 18 12.4 31.5 12.4 C 45 12.4 58.6 16 58.6 27 V 55 Z

elements:
  - rect: [2, 2, 59, 84]
    radius: 3
    fill: ["{{ main }}", "{{ bright }}", "{{ main }}", "{{ deep }}"]
    low: hide
  - use: parts/art
    let: {window: [4.4, 12.4, 54.2, 42]}
    clip: "{{ arch }}"
  - path: "{{ arch }}"
    stroke: "{{ deep }}"
    line: 1.2
    low: hide
  - path: "{{ arch }}"
    stroke: "{{ gold[1] }}"
    line: 0.45

  - rect: [3.2, 3.2, 56.6, 7.8]
    radius: 3.9
    fill: ["{{ mix(deep, main, 0.3) }}", "{{ mix(deep, 'black', 0.3) }}"]
    stroke: "{{ gold[1] }}"
    line: 0.3
  - use: godslayer/name

  - rect: [3.6, 55, 55.8, 29.4]
    radius: 2
    fill: ["#fffaf0", "#f8efd9", "{{ mix('#eadbb8', main, 0.12) }}"]
    stroke: "{{ deep }}"
    line: 0.35
  - path: M 5.5 52.4 H 57.5 L 55.3 55 L 57.5 57.6 H 5.5 L 7.7 55 Z
    fill: ["{{ main }}", "{{ deep }}"]
    stroke: "{{ gold[1] }}"
    line: 0.3
  - use: godslayer/words
  - use: godslayer/badges

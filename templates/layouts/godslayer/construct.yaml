# A construct is bolted into a plate of steel.
let:
  port: M 12.5 13.6 H 50.5 L 57 20 V 45 L 50.5 51.4 H 12.5 L 6 45 V 20 Z
  steel: ["#eef1f4", "#aab2bb", "#dde2e7", "#8b949e", "#c3cad1"]

elements:
  - path: M 5.5 2 H 57.5 L 61 5.5 V 82.5 L 57.5 86 H 5.5 L 2 82.5 V 5.5 Z
    fill: "{{ steel }}"
    low: hide
  - path: M 2 26 H 61 V 39 H 2 Z
    fill: ["{{ bright }}", "{{ deep }}"]
    low: hide
  - use: parts/art
    let: {window: [6, 13.6, 51, 37.8]}
    clip: "{{ port }}"
  - {path: "{{ port }}", stroke: "#23272d", line: 2.3, low: hide}
  - {path: "{{ port }}", stroke: "{{ bright }}", line: 1.5}
  - for: x, y in [[5.4, 14.4], [57.6, 14.4], [5.2, 50.4], [57.8, 50.4], [3.4, 23], [59.6, 23], [3.4, 42], [59.6, 42]]
    let: {radius: "{{ 0.7 if 20 < y < 45 else 1.25 }}"}
    ellipse: [x - radius, y - radius, 2 * radius, 2 * radius]
    fill: [white, "#59616b"]
    stroke: "#23272d"

  - path: M 6 3.2 H 57 L 59.8 6 V 11 H 3.2 V 6 Z
    fill: ["{{ main }}", "{{ deep }}"]
    stroke: "#23272d"
    line: 0.3
  - use: godslayer/name

  - path: M 3.8 55.4 H 59.2 V 81.8 L 56.8 84.2 H 6.2 L 3.8 81.8 Z
    fill: ["#fbfdff", "{{ mix('#e4e9ee', main, 0.1) }}"]
    stroke: "#23272d"
    line: 0.35
  - path: M 2 53 H 61 V 57.8 H 2 Z
    fill: ["{{ main }}", "{{ deep }}"]
    stroke: "#23272d"
    line: 0.3
  - use: godslayer/words
    let: {band: 55.4, margin: 5}
  - use: godslayer/badges

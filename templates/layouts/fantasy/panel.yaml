# A `title` and `words` in gold on `tint`, beside a round window, at any size.
let:
  unit: "{{ [(width * height / 5544) ** 0.5, width / 50, height / 42] | min }}"
  gold: "{{ looks.fantasy.accent }}"
  ground: "{{ tone(tint, 0.2) }}"
  inset: "{{ 4.2 * unit }}"
  is_wide: "{{ width > height * 1.15 }}"
  radius: "{{ [height * 0.27, width * 0.17] | min if is_wide else [width * 0.31, height * 0.22] | min }}"
  x: "{{ inset + 4 * unit + radius * 1.3 if is_wide else width / 2 }}"
  y: "{{ height / 2 if is_wide else height * 0.39 }}"

elements:
  - {rect: [0, 0, width, height], fill: "#121016", low: hide}
  - rect: [inset, inset, width - 2 * inset, height - 2 * inset]
    radius: 2.5 * unit
    fill: ["{{ tone(tint, 0.32) }}", "{{ ground }}", "{{ tone(tint, 0.11) }}"]
    direction: out
    stroke: "{{ gold }}"
    line: 0.45
  - clip: [inset + 1.5 * unit, inset + 1.5 * unit, width - 2 * inset - 3 * unit, height - 2 * inset - 3 * unit]
    low: hide
    group:
      - {for: "turn in range(0, 360, 10)", path: M 0 0 L -4 -100 H 4 Z, at: [x, y], rotate: turn, scale: (width + height) / 100, fill: "{{ gold }}", opacity: 0.1}
  - for: across, down in [[1, 1], [-1, 1], [1, -1], [-1, -1]]
    path: M 0 0 H 7 Q 2.4 0.6 2.6 2.6 Q 0.6 2.4 0 7 Z M 3.2 3.2 L 5 3.7 L 5.5 5.5 L 3.7 5 Z
    at: [width / 2 - across * (width / 2 - inset - 1.5 * unit), height / 2 - down * (height / 2 - inset - 1.5 * unit)]
    scale: [across * unit, down * unit]
    fill: "{{ gold }}"
  - at: [x, y]
    scale: radius / 20
    group:
      - {for: "turn in range(0, 360, 30)", path: M -2.4 -20 L 0 -24.5 L 2.4 -20 Z, rotate: turn, fill: "{{ gold }}"}
      - clip: M -20 0 A 20 20 0 0 1 20 0 A 20 20 0 0 1 -20 0 Z
        scene: "{{ title }}"
        box: [-23, -20, 46, 40]
        sky: ["{{ tone(tint, 0.12) }}", "{{ tone(tint, 0.4, 25) }}", "#f9bd74"]
        light: "#ffeec2"
        shade: "{{ tone(tint, 0.06) }}"
        land: [mountains, castle, pines]
      - {ellipse: [-20, -20, 40, 40], stroke: "#121016", line: 1.7, low: hide}
      - {ellipse: [-20, -20, 40, 40], stroke: "{{ gold }}", line: 0.9}
  - use: looks/title
    let:
      left: "{{ x + radius * 1.35 if is_wide else inset + 4 * unit }}"
      top: "{{ inset + 3 * unit if is_wide else y + radius * 1.27 }}"
      area: [left, top, width - inset - 4 * unit - left, height - inset - 3 * unit - top]
      title_size: "{{ (28 if width > 2 * height else 17) * unit }}"
      letters: "#f6dc94"

# A lattice of `tint` in a white border, with the `title` and `words` on a label, at any size.
let:
  unit: "{{ [(width * height / 5544) ** 0.5, width / 50, height / 42] | min }}"
  inset: "{{ 4 * unit }}"
  label: "{{ [width * 0.68, [height * 0.56, 27 * unit] | min] }}"

elements:
  - {rect: [0, 0, width, height], fill: white, low: hide}
  - {rect: [inset, inset, width - 2 * inset, height - 2 * inset], radius: 2.4 * unit, fill: "{{ tint }}"}
  - at: [inset * 1.45, inset * 1.45]
    let: {width: width - 2.9 * inset, height: height - 2.9 * inset}
    group:
      - {use: playing/lattice, let: {tint: "{{ mix(tint, 'white', 0.6) }}", step: "{{ 3.6 * unit }}"}}
      - {rect: [0, 0, width, height], stroke: white, line: 0.45 * unit}
  - if: title or words
    at: ["(width - label[0]) / 2", "(height - label[1]) / 2"]
    group:
      - {rect: [-unit, -unit, "label[0] + 2 * unit", "label[1] + 2 * unit"], radius: 7 * unit, fill: "{{ tint }}", low: hide}
      - {rect: [0, 0, "label[0]", "label[1]"], radius: 6 * unit, fill: "#fffdf6"}
      - {rect: [unit, unit, "label[0] - 2 * unit", "label[1] - 2 * unit"], radius: 5 * unit, stroke: "{{ looks.playing.accent }}", line: 0.4 * unit}
      - use: looks/title
        let:
          area: "{{ [3 * unit, 1.8 * unit, label[0] - 6 * unit, label[1] - 3.6 * unit] }}"
          title_size: "{{ (26 if width > 2 * height else 17) * unit }}"
          letters: "{{ tone(tint, 0.25) }}"

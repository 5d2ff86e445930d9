# A `title` and `words` on paper, in a border of `tint`.
let:
  unit: "{{ [width / 63, height / 63, 1.6] | min }}"
  inset: "{{ [4.5 * unit, 3] | max }}"

elements:
  - {rect: [0, 0, width, height], fill: "{{ tint }}", low: hide}
  - box: [inset, inset, width - 2 * inset, height - 2 * inset]
    pad: 3 * unit
    behind:
      - {rect: [0, 0, width, height], radius: 2.5 * unit, fill: "{{ '#fbf4e2' if style == 'fantasy' else 'white' }}", stroke: "{{ looks[style].accent }}", line: 0.6 * unit}
    column:
      - grow: yes
        gap: 3 * unit
        align: centre
        valign: middle
        column:
          - {text: "{{ title }}", font: "{{ looks[style].font }}", size: 15 * unit, plain: yes, leading: 1.05, colour: "{{ tone(tint, 0.25) }}"}
          - {text: "{{ words }}", size: words_size * unit}

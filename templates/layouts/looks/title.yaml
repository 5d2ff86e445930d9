# A `title` over its `words`, in the middle of `area`.
let:
  letters: white
  halo: none

elements:
  - box: area
    gap: 1.4 * unit
    align: centre
    valign: middle
    column:
      - {text: "{{ title }}", font: "{{ looks[style].font }}", size: title_size, plain: yes, leading: 1.02, colour: "{{ letters }}", outline: "{{ halo }}", line: 0.35 * unit}
      - {text: "{{ words }}", size: 10.5 * unit, bold: yes, leading: 1.05, colour: "{{ letters }}", outline: "{{ halo }}", line: 0.25 * unit}

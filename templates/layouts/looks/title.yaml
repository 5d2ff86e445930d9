# A `title` over its `words`, in the middle of `area`.
let:
  letters: white

elements:
  - box: area
    gap: 1.4 * unit
    align: centre
    valign: middle
    column:
      - {text: "{{ title }}", font: "{{ looks[style].font }}", size: title_size * (1.3 if title | length < 11 else 1), plain: yes, leading: 1.02, colour: "{{ letters }}"}
      - {text: "{{ words }}", size: 10.5 * unit, bold: yes, leading: 1.05, colour: "{{ letters }}"}

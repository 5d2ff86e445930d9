# A four-sided die that shows its text.
let:
  main: "{{ card.colour or theme.colour or '#26384d' }}"

elements:
  - path: M {{ width / 2 }} 0.4 L {{ width - 0.4 }} {{ height - 0.4 }} H 0.4 Z
    fill: ["{{ mix(main, 'white', 0.2) }}", "{{ main }}"]
    stroke: "{{ mix(main, 'black', 0.5) }}"
    line: 0.4
    low: tint
  - text: "{{ card.text }}"
    box: [width * 0.25, height * 0.32, width * 0.5, height * 0.64]
    size: height * 1.6
    bold: yes
    align: centre
    valign: middle
    leading: 1
    colour: "{{ contrast(main) }}"

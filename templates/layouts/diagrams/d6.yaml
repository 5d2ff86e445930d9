# A six-sided die that shows its text.
let:
  main: "{{ card.colour or theme.colour or '#26384d' }}"

elements:
  - rect: [0.3, 0.3, width - 0.6, height - 0.6]
    radius: width * 0.16
    fill: ["{{ mix(main, 'white', 0.2) }}", "{{ main }}"]
    stroke: "{{ mix(main, 'black', 0.5) }}"
    line: 0.4
    low: tint
  - text: "{{ card.text }}"
    box: [1, 1, width - 2, height - 2]
    size: height * 2
    bold: yes
    align: centre
    valign: middle
    leading: 1
    colour: "{{ contrast(main) }}"

# Lies on top of a stack. It is pale and smaller than a unit, so that the owner's colour shows all round it.
let:
  number: "{{ card.text }}"
  across: "{{ width }}"

elements:
  - {rect: [0, 0, across, across], fill: "#fffaf0", stroke: "#1b1a2e", line: 0.2}
  - text: "{{ number }}"
    box: [0.5, 0, across - 1, across - 1]
    size: across * 2.2
    bold: yes
    align: centre
    valign: middle
    leading: 1
    colour: "#1b1a2e"
  - {rect: [across * 0.28, across * 0.86, across * 0.44, 0.5], fill: "#1b1a2e", low: keep}     # which way is up

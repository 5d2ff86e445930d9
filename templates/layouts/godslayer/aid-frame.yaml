# What both sides of the reference card share.
let:
  title: ""
  footer: ""
  rule: 75.6      # where the footer starts

elements:
  - {rect: [0, 0, width, height], fill: "{{ theme.colour or '#26384d' }}"}
  - {rect: [2.5, 10.4, 58, 75.1], radius: 1.6, fill: "#fbf6e9"}
  - {text: "{{ title }}", box: [4, 2.8, 55, 7], font: display, size: 13, align: centre, valign: middle, colour: "#ffeab5"}
  - {path: "M 4.6 {{ rule }} H 58.4", stroke: "{{ theme.accent or '#d9ae52' }}", line: 0.35}
  - {text: "{{ footer }}", box: [4.6, rule + 0.8, 53.8, 83.6 - rule], size: 8.8, leading: 1.1, valign: middle}

# The card that shows who began, so that the last round ends with the right player.
let:
  gold: "{{ theme.accent or '#d9ae52' }}"
  main: "{{ theme.colour or '#26384d' }}"

elements:
  - {rect: [0, 0, width, height], fill: "{{ main }}"}
  - rect: [3, 3, width - 6, height - 6]
    radius: 2
    fill: ["#fff6d8", "{{ mix(gold, 'white', 0.25) }}"]
    low: tint
  - {rect: [4.5, 4.5, width - 9, height - 9], radius: 1.4, stroke: "{{ main }}", line: 0.35}
  - {ellipse: [width / 2 - 17, 11, 34, 34], fill: "{{ main }}", low: tint}
  - {text: "1", box: [width / 2 - 17, 10, 34, 34], size: 72, bold: yes, leading: 1, align: centre, valign: middle, colour: "#ffeab5"}
  - {text: "{{ card.name }}", box: [6, 48, width - 12, 10], font: display, size: 18, align: centre, valign: middle, colour: "{{ main }}"}
  - {text: "{{ card.text }}", box: [7, 59, width - 14, height - 66], size: 10.5, align: centre, valign: middle}

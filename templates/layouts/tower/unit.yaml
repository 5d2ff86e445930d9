# Flat and square, so that units stack and are quick to cut. The sides differ in shape as well as in colour.
let:
  side: "{{ theme.sides[card.side] }}"

elements:
  - rect: [0, 0, width, height]
    fill: "{{ side.colour }}"
    low: tint
  - rect: [1.6, 1.6, width - 3.2, height - 3.2]
    radius: width if card.side == 'Red' else 1
    fill: "{{ [mix(side.colour, 'white', 0.15), mix(side.colour, 'black', 0.35)] }}"
    stroke: "#ffeab5"
    line: 0.45
    low: tint
  - icon: "{{ side.symbol }}"
    box: [width * 0.22, height * 0.22, width * 0.56, height * 0.56]
    colour: "#fffaf0"

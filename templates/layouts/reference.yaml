# A player's reminder of the rules.
elements:
  - rect: [0, 0, width, height]
    fill: "{{ theme.colour or '#26384d' }}"
  - rect: [2.5, 11.5, width - 5, height - 14]
    radius: 1.6
    fill: "#fbf6e9"
  - text: "{{ card.title or card.name }}"
    box: [4, 3, width - 8, 7.5]
    font: display
    size: 13
    align: centre
    valign: middle
    colour: "#ffeab5"
  - text: "{{ card.text }}"
    box: [4.6, 13, width - 9.2, height - 17]
    size: 10.5
    leading: 1.1
    valign: middle

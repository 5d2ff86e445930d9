# A reminder to lay on a card or a track: an icon, a few words, or both.
elements:
  - {rect: [0, 0, width, height], fill: "{{ card.colour or theme.colour or '#26384d' }}", low: tint}
  - if: not card.text
    ellipse: [0.9, 0.9, width - 1.8, height - 1.8]
    fill: "#fbf6e9"
  - if: not card.text
    icon: "{{ card.icon }}"
    box: [width * 0.22, height * 0.19, width * 0.56, height * 0.56]
    line: 0.2
  - if: card.text and card.icon
    icon: "{{ card.icon }}"
    box: [width * 0.3, height * 0.1, width * 0.4, height * 0.4]
    colour: "#fff6dc"
  - text: "{{ card.text }}"
    box: [1.2, "height * 0.52 if card.icon else 1", width - 2.4, "height * 0.42 if card.icon else height - 2"]
    size: 10
    bold: yes
    leading: 0.95
    align: centre
    valign: middle
    colour: "#fff6dc"

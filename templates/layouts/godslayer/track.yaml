# A turn's runes or strength, from 0 to 19, on squares that hold a small marker.
elements:
  - {rect: [0, 0, width, height], fill: "{{ card.colour }}"}
  - for: x in [6, 50]
    group:
      - {ellipse: [x - 0.8, 3.4, 8.6, 8.6], fill: "#fbf6e9"}
      - {icon: "{{ card.icon }}", box: [x + 0.8, 4.7, 5.4, 5.4], line: 0.2}
  - {text: "{{ card.title }}", box: [15, 3.6, 33, 8], font: display, size: 16, align: centre, valign: middle, colour: "#fff6dc"}
  - for: n in range(20)
    at: [3.3 + n % 4 * 14.3, 13.8 + n // 4 * 14.3]
    group:
      - {rect: [0, 0, 13.5, 13.5], radius: 1.4, fill: "{{ '#fbf6e9' if n % 5 else '#f3d98c' }}"}
      - {text: "{{ n }}", box: [0, 0, 13.5, 13], size: 21, bold: yes, leading: 1, align: centre, valign: middle, colour: "{{ card.colour }}"}

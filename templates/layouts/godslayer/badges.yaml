# Costs at the top right, the star at the bottom left, a faction seal that reads in greyscale too,
# and the first-game symbol at the bottom right.
let:
  seal: [7.9, 16.6]
  right: 59.8
  top: 3.1

elements:
  - if: card.faction
    at: seal
    group:
      - {ellipse: [-4.6, -4.6, 9.2, 9.2], fill: "{{ gold }}", stroke: "{{ night }}", line: 0.3}
      - {ellipse: [-3.9, -3.9, 7.8, 7.8], fill: "#fffaf0", low: hide}
      - {icon: "{{ look.symbol }}", box: [-2.9, -2.9, 5.8, 5.8], colour: "{{ deep }}"}

  - if: kind != 'monster'
    for: cost in costs
    at: [right - 6.3 - (costs | length - loop.index) * 11.4, top]
    scale: 1 if costs | length == 1 else 0.92
    group:
      - {path: M 0 0.5 L 5.9 11.2 H -5.9 Z, stroke: "{{ night }}", line: 1.2, low: hide}
      - {path: M 0 0.5 L 5.9 11.2 H -5.9 Z, fill: ["#fbfcfd", "#c4c8ce", "#9a9fa7"], stroke: "#e9ebee", line: 0.35}
      - text: "{{ cost }}"
        box: [-3.4, 3.7, 6.8, 7.6]
        size: 21
        bold: yes
        align: centre
        valign: middle
        leading: 1

  - if: kind == 'monster' and costs
    at: [right - 13, top]
    group:
      - {path: M 0 0 H 13 V 9.4 L 6.5 12.4 L 0 9.4 Z, fill: ["#fffaea", "#efd9ae"], stroke: "{{ night }}", line: 0.5}
      - {icon: strength, box: [5.4, 1.5, 6.9, 6.9], line: 0.2}
      - text: "{{ costs | join('/') }}"
        box: [0.6, 1, 5.4, 8]
        size: 21
        bold: yes
        align: centre
        valign: middle
        leading: 1

  - if: card.first_game
    at: [55.8, 80.8]
    group:
      - {ellipse: [-2.6, -2.6, 5.2, 5.2], fill: "#fffaf0", stroke: "#1f4d1c", line: 0.3}
      - {icon: sprout, box: [-1.8, -1.8, 3.6, 3.6], colour: "#2c7327"}

  - if: card.points
    at: [8.7, 79.6]
    group:
      - path: M 0 -5.9 L 1.95 -2.4 L 5.6 -1.7 L 3.1 1.2 L 3.55 5.1 L 0 3.45 L -3.55 5.1 L -3.1 1.2 L -5.6 -1.7 L -1.95 -2.4 Z
        fill: ["#fff3ae", "#f7c531", "#dc9a16"]
        stroke: "#4a3004"
        line: 0.4
      - text: "{{ card.points }}"
        box: [-2.7, -2.5, 5.4, 5.4]
        size: 14
        bold: yes
        align: centre
        valign: middle
        leading: 1

# A guild is a coat of arms on a wall.
extends: tower/card
let:
  shield: M 9 16 Q 20 16.5 31.5 13 Q 43 16.5 54 16 V 36 C 54 48 43 54.5 31.5 59 C 20 54.5 9 48 9 36 Z

elements:
  - at: [0.6, 0.6]
    scale: [(width - 1.2) / 63, (height - 1.2) / 88]
    group:
      - rect: [2, 2, 59, 84]
        radius: 2.5
        fill: ["{{ main }}", "{{ mix(main, 'white', 0.15) }}", "{{ deep }}"]
        low: hide
      - clip: [2, 12, 59, 50]
        low: hide
        opacity: 0.35
        group:
          - for: row in range(10)
            path: M 0 {{ 12 + row * 5 }} h 63 {% for x in range(0, 70, 10) %} M {{ x + row % 2 * 5 + 1.5 }} {{ 12 + row * 5 }} v 5 {% endfor %}
            stroke: "{{ deep }}"
            line: 0.3
      - rect: [3.6, 56, 55.8, 28.4]
        radius: 2
        fill: ["#fffaf0", "#f0e3c4"]
        stroke: "{{ deep }}"
        line: 0.35
      - use: parts/art
        let: {window: [7, 13, 49, 44]}
        clip: "{{ shield }}"
      - {path: "{{ shield }}", stroke: "{{ night }}", line: 1.8, low: hide}
      - {path: "{{ shield }}", stroke: "{{ gold }}", line: 1}
      - path: M 3.2 3.4 H 59.8 L 57.8 7.4 L 59.8 11.4 H 3.2 L 5.2 7.4 Z
        fill: ["{{ deep }}", "{{ mix(deep, 'black', 0.4) }}"]
        stroke: "{{ gold }}"
        line: 0.3
      - {text: "{{ card.name }}", box: [6.5, 3.6, 50, 7.6], font: display, size: 12, plain: yes, align: centre, valign: middle, colour: "#fffaf0"}
      - {use: tower/seal, at: [31.5, 56.4]}
      - for: word, x in [[card.faction, 5], [say('tower.guild'), 38]]
        text: "{{ word | upper }}"
        box: [x, 57.2, 20, 4]
        size: 8
        bold: yes
        tracking: 0.12
        align: centre
        valign: middle
        colour: "{{ deep }}"
      - {text: "{{ card.text }}", box: [6, 62, 51, 14], size: 9.5, leading: 1.1, align: centre, valign: middle}
      - {use: parts/flourish, at: [31.5, 77], let: {reach: 15, tint: "{{ main }}"}}
      - {text: "{{ card.flavour }}", box: [6, 77.6, 51, 6], size: 7.5, italic: yes, leading: 1, align: centre, valign: middle, colour: "#4c4238"}

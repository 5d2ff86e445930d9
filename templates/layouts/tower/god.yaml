# A god fills the sky, with the number to match at the bottom.
extends: tower/card

elements:
  - at: [0.6, 0.6]
    scale: [(width - 1.2) / 63, (height - 1.2) / 88]
    group:
      - rect: [2, 2, 59, 84]
        fill: ["{{ palette.sky[0] }}", "{{ palette.shade }}"]
        low: hide
      - use: parts/art
        let: {window: [2, 12, 59, 47.5]}
      - path: M 2 2 H 61 V 12 Q 31.5 19.5 2 12 Z
        fill: ["{{ main }}", "{{ deep }}"]
        stroke: "{{ gold }}"
        line: 0.4
      - {text: "{{ card.name }}", box: [12.5, 3.2, 38, 7], font: display, size: 16, plain: yes, align: centre, valign: middle, leading: 1, colour: "#fffaf0"}
      - text: "{{ say('tower.god_of' if card.domain else 'tower.faction_god', faction=card.faction, domain=card.domain) }}"
        box: [13, 9.9, 37, 4]
        size: 8
        italic: yes
        bold: yes
        align: centre
        valign: middle
        colour: "#ffeab5"
      - {for: "x in [7.6, 55.4]", use: tower/seal, at: [x, 7.6]}
      - rect: [4.4, 55.6, 54.2, 17]
        radius: 1.6
        fill: ["#fffaf0", "#f0e3c4"]
        stroke: "{{ gold }}"
        line: 0.4
      - {text: "{{ card.text }}", aside: "{{ card.flavour }}", box: [6, 56.2, 51, 14.6], size: 10, leading: 1.05, align: centre, valign: middle}
      - path: M 2 75.4 H 61 V 82.2 H 2 Z
        fill: ["{{ main }}", "{{ deep }}"]
        stroke: "{{ gold }}"
        line: 0.3
      - for: word, x in [[say('tower.roll'), 4], [say('tower.to_pass'), 39]]
        text: "{{ word }}"
        box: [x, 75.4, 20, 6.8]
        font: display
        size: 11
        align: centre
        valign: middle
        colour: "#fffaf0"
      - {rect: [2, 2, 59, 84], radius: 1, stroke: "{{ gold }}", line: 0.5}
      - {rect: [25, 71.6, 13, 13], radius: 2.6, fill: [white, "#e9dfc8"], stroke: "{{ night }}", line: 0.5}
      - {text: "{{ card.number }}", box: [25.5, 71.6, 12, 13], size: 34, bold: yes, align: centre, valign: middle, leading: 1}

# Ones and tens for one side, going up from (0, 0). Each has its own marker.
let:
  tint: "{{ theme.sides[name].colour }}"
  cell: 11

elements:
  - for: word, count, worth, foot in [[say('tower.ones'), 10, 1, 0], [say('tower.tens'), 7, 10, -118]]
    at: [0, foot]
    group:
      - {rect: [0, -count * cell - 5.6, 12, count * cell + 6.1], radius: 1.5, fill: "{{ tint }}", stroke: "{{ night }}", line: 0.35, low: tint}
      - {text: "{{ word | upper }}", box: [0, -count * cell - 5.2, 12, 5], size: 8, bold: yes, align: centre, valign: middle, colour: white}
      - for: step in range(count)
        at: [0.75, -cell * (step + 1) + 0.25]
        group:
          - {rect: [0, 0, 10.5, 10.2], radius: 1, fill: "#fffaf0"}
          - {text: "{{ step * worth }}", box: [0, 0, 10.5, 10.2], size: 14, bold: yes, align: centre, valign: middle, colour: "{{ tint }}"}
  - {ellipse: [0, -215, 12, 12], fill: "{{ tint }}", stroke: "#ffeab5", line: 0.5, low: tint}
  - {icon: "{{ theme.sides[name].symbol }}", box: [2, -213, 8, 8], colour: "#fffaf0"}

# One storey of the tower, centred on (0, 0) and `span` wide.
let:
  half: "{{ span / 2 }}"
  tall: "{{ spawn_height + 8 if level == first[1] else storey }}"
  rise: "{{ 15 - tall / 2 + (30 - storey) / 2 * (level == first[1]) }}"     # of its top, from that of a storey of 30

elements:
  - for: way in [-1, 1]
    if: way < 0 or level < first[1]     # the gate stands in place of the last turret
    scale: [way, 1]
    at: [way * (half + 1), rise]
    group:
      - {path: M 0 -21 V -29 L 7 -27 L 0.3 -24.6, fill: "{{ theme.sides.Red.colour if way < 0 else theme.sides.Blue.colour }}", stroke: "{{ night }}", line: 0.25}
      - {path: M -3.4 -12 V 3 L 0 9 L 3.4 3 V -12 Z, fill: "{{ stone }}", direction: right, stroke: "{{ night }}", line: 0.35}
      - {path: M -4.4 -12 L 0 -23 L 4.4 -12 Z, fill: ["#6a5aa8", "#2c2552"], direction: right, stroke: "{{ night }}", line: 0.35}
      - {path: M 0.2 -2 V -6.6 Q 1.2 -8.6 2.2 -6.6 V -2 Z, fill: "#ffd76a", stroke: "{{ night }}", line: 0.2}
  - rect: [-half, rise - 15, span, tall / 2 + 15 - rise]
    fill: "{{ stone }}"
    direction: right
    stroke: "{{ night }}"
    line: 0.4
  - clip: [-half, rise - 15, span, tall / 2 + 15 - rise]
    opacity: 0.3
    low: hide
    group:
      - for: row in range((tall / 3.8) | int + 1)
        path: >-
          M -{{ half }} {{ row * 3.8 + rise - 15 }} h {{ span }}
          {% for x in range(-64, 64, 8) %} M {{ x + row % 2 * 4 }} {{ row * 3.8 + rise - 15 }} v 3.8 {% endfor %}
        stroke: "{{ night }}"
        line: 0.2
  - {rect: [-half, rise - 14, span, 1.8], fill: black, opacity: 0.25}
  - path: >-
      M {{ -half - 1.5 }} -13.6 V -18 {% for x in range((span / 6) | int) %} h {{ (span + 3) / ((span / 6) | int * 2 + 1) }} v 1.8
      h {{ (span + 3) / ((span / 6) | int * 2 + 1) }} v -1.8 {% endfor %} H {{ half + 1.5 }} V -13.6 Z
    at: [0, rise]
    fill: "{{ stone }}"
    direction: right
    stroke: "{{ night }}"
    line: 0.35

# A card back with a round window. Give it `word`, `emblem`, `ground`, `sky`, `shade` and `land`.
# Its border is wide and of one colour, which hides a printer's drift.
let:
  gold: "#d9ae52"

elements:
  - rect: [0, 0, width, height]
    fill: "#121016"
    low: hide
  - scale: [width / 63, height / 88]
    group:
      - rect: [4.5, 4.5, 54, 79]
        radius: 2.5
        fill: ["{{ mix(ground, 'white', 0.16) }}", "{{ ground }}", "{{ mix(ground, 'black', 0.4) }}"]
        direction: out
        stroke: "{{ gold }}"
        line: 0.45
      - clip: [6, 6, 51, 76]
        low: hide
        group:
          - for: turn in range(0, 360, 10)
            path: M 0 0 L -2 -52 H 2 Z
            at: [31.5, 38]
            rotate: turn
            fill: "{{ gold }}"
            opacity: 0.12
      - {rect: [6, 6, 51, 76], radius: 1.4, stroke: "{{ gold }}", line: 0.15, low: hide}
      - for: x, y, turn in [[6, 6, 0], [57, 6, 90], [57, 82, 180], [6, 82, 270]]
        path: M 0 0 H 7 Q 2.4 0.6 2.6 2.6 Q 0.6 2.4 0 7 Z M 3.2 3.2 L 5 3.7 L 5.5 5.5 L 3.7 5 Z
        at: [x, y]
        rotate: turn
        fill: "{{ gold }}"
      - for: turn in range(0, 360, 30)
        path: M -2.4 -20.5 L 0 {{ -26 if turn % 90 == 0 and turn % 180 == 0 else -24 }} L 2.4 -20.5 Z
        at: [31.5, 38]
        rotate: turn
        fill: "{{ gold }}"
      - clip: M 11 38 A 20.5 20.5 0 0 1 52 38 A 20.5 20.5 0 0 1 11 38 Z
        scene: "{{ word }}"
        box: [8, 17.5, 47, 41]
        sky: "{{ sky }}"
        light: "#ffeec2"
        shade: "{{ shade }}"
        land: "{{ land }}"
        emblem: "{{ emblem }}"
        colour: [white, "#ffe9a8", "#d99a32"]
      - {ellipse: [11, 17.5, 41, 41], stroke: "#121016", line: 1.7, low: hide}
      - {ellipse: [11, 17.5, 41, 41], stroke: "{{ gold }}", line: 0.9}
      - text: "{{ word }}"
        box: [9, 66, 45, 9]
        font: display
        size: 19
        plain: yes
        align: centre
        valign: middle
        colour: "#f6dc94"
      - use: parts/flourish
        at: [31.5, 76.5]
        let: {reach: 15, tint: "{{ gold }}"}

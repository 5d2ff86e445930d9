let:
  main: "{{ card.colour }}"

elements:
  - rect: [0, 0, width, height]
    fill: "{{ mix(main, '#39415c', 0.3) if contrast(main) != '#ffffff' else mix(main, 'black', 0.55) }}"
  - at: [width / 2, height / 2]
    scale: width / 15
    low: tint
    group:
      - for: turn in range(0, 360, 45)
        path: M -2.6 -6.28 H 2.6 L 1.66 -4 H -1.66 Z
        rotate: turn
        fill: "{{ mix(main, 'white', 0.45 * cos(turn + 45)) if cos(turn + 45) > 0 else mix(main, '#1c2038', -0.35 * cos(turn + 45) + 0.08) }}"
        stroke: "{{ mix(main, 'black', 0.5) }}"
        line: 0.12
      - path: M -1.66 -4 H 1.66 L 4 -1.66 V 1.66 L 1.66 4 H -1.66 L -4 1.66 V -1.66 Z
        fill: "{{ main }}"
      - text: "{{ card.value }}"
        box: [-4, -4, 8, 8]
        size: 17
        bold: yes
        align: centre
        valign: middle
        colour: "{{ contrast(main) }}"

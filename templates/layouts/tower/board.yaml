let:
  track: "{{ board.track }}"
  side: "{{ board.square or 22 }}"
  spawn_height: "{{ board.spawn_height or side }}"
  storey: "{{ board.storey or 30 }}"
  middle: "{{ width / 2 }}"
  first: "{{ track[0].at }}"
  summit: "{{ track[-1].at }}"
  ground: "{{ first[1] + spawn_height / 2 + 4 }}"
  night: "#1b1a2e"
  gold: "#e3bb62"
  stone: ["#77708a", "#d8cfc4", "#efe6d6", "#b9afad", "#5f5975"]

elements:
  - id: sky
    rect: [0, 0, width, height]
    fill: ["#ffe7b0", "#b79ad6", "#4d5fae", "#4d5fae", "#4d5fae"]
  - id: landscape
    scene: The long climb
    box: [0, 0, width, ground + 2]
    sky: ["#fff0c4", "#c9a5d8", "#5968b8", "#6f86c9", "#ffd6a0"]
    light: "#fff6dc"
    shade: "#141c3c"
    land: [mountains, hills, pines]
    low: hide
  - {id: promised-land, use: tower/promised-land}
  - {id: floors, for: "level, span in board.floors", use: tower/floor, at: [middle, level]}

  - id: ground
    group:
      - rect: [0, ground, width, height - ground]
        fill: ["#2b2a45", "{{ night }}"]
      - {text: "{{ board.name }}", box: [20, ground + 1.5, 50, height - ground - 4], font: display, size: 24, valign: middle, leading: 1, colour: "#ffeab5"}
      - text: "{{ board.text or say('tower.spawning') }}"
        box: [72, ground + 1.5, width - 92, height - ground - 4]
        size: 10.5
        align: right
        valign: middle
        colour: "#ffeab5"

  - id: gate
    at: ["first[0] + side / 2 + 13.5", ground]
    group:
      - path: M -9 0 V -33 h 3.6 v 2.6 h 3.6 v -2.6 h 3.6 v 2.6 h 3.6 v -2.6 h 3.6 V 0 Z
        fill: "{{ stone }}"
        direction: right
        stroke: "{{ night }}"
        line: 0.4
      - {path: M -6.5 0 V -16 A 6.5 7.5 0 0 1 6.5 -16 V 0 Z, fill: ["#fff6c8", "#ffb83c"], stroke: "{{ night }}", line: 0.6}
      - {path: M -6.5 0 V -16 Q -6.3 -20 -3.6 -20.6 V -2 Z M 6.5 0 V -16 Q 6.3 -20 3.6 -20.6 V -2 Z, fill: "#6b3f1c", stroke: "{{ night }}", line: 0.3}
      - {text: "{{ say('tower.gate') }}", box: [-8, -29.6, 16, 5], font: display, size: 10, align: centre, valign: middle, colour: "{{ night }}"}

  - id: stairs
    for: square in track[1:]
    let: {step: "M {{ track[loop.index0].at | join(' ') }} L {{ square.at | join(' ') }}"}
    group:
      - {path: "{{ step }}", stroke: "{{ night }}", line: 10, low: hide}
      - {path: "{{ step }}", stroke: "#fff3d6", line: 8.8}
      - {path: "{{ step }}", stroke: "#cdb88f", line: 8.8, dash: [0.4, 1.3], low: hide}

  - id: squares
    for: square in track
    let:
      tint: "{{ theme.squares[square.kind | lower] or 'white' }}"
      tall: "{{ spawn_height if square.kind | lower == 'spawn' else side }}"
    at: square.at
    group:
      - {rect: [0.5 - side / 2, 0.8 - tall / 2, side, tall], radius: 2.4, fill: black, opacity: 0.35}
      - rect: [-side / 2, -tall / 2, side, tall]
        radius: 2.4
        fill: ["{{ mix(tint, 'white', 0.22) }}", "{{ tint }}"]
        stroke: "{{ night }}"
        line: 0.6
        low: tint
      - {rect: [1.3 - side / 2, 1.3 - tall / 2, side - 2.6, tall - 2.6], radius: 1.4, stroke: white, line: 0.3, opacity: 0.7}
      - if: square.kind == 'spawn' and tall > 1.5 * side        # a place for each side, with the square's name between
        group:
          - for: name in theme.sides
            at: [0, (tall - side) / 2 * (-1 if loop.first else 1)]
            group:
              - {rect: [-8, -8, 16, 16], radius: 8 if loop.first else 1, stroke: "{{ theme.sides[name].colour }}", line: 0.5, dash: [1.2, 0.8]}
              - {icon: shield, box: [-4.5, -4.5, 9, 9], colour: "{{ mix(tint, '#6b3f00', 0.6) }}"}
          - {text: "{{ say('tower.spawn', number=loop.index) }}", box: [-9.5, -2, 19, 4], size: 8, bold: yes, tracking: 0.05, align: centre, valign: middle, colour: "#4d3000"}
      - if: square.kind == 'spawn' and tall <= 1.5 * side
        group:
          - {icon: shield, box: [-5.5, -7, 11, 11], colour: "{{ mix(tint, '#6b3f00', 0.6) }}"}
          - {text: "{{ say('tower.spawn', number=loop.index) }}", box: [-9.5, 4.6, 19, 4], size: 8, bold: yes, tracking: 0.05, align: centre, valign: middle, colour: "#4d3000"}
      - if: square.kind == 'climb'
        text: "{{ loop.index }}"
        box: [-8, -6, 16, 12]
        size: 24
        bold: yes
        align: centre
        valign: middle
        colour: "{{ mix(tint, '#0a2a5c', 0.7) }}"
      - if: square.kind == 'summit'
        group:
          - {icon: crown, box: [-7, -9, 14, 13], colour: [white, "{{ gold }}"]}
          - {text: "{{ say('tower.face_a_god') }}", box: [-9.5, 3.6, 19, 4.5], size: 8, bold: yes, align: centre, valign: middle, colour: white}

  - id: arrows
    for: square in track[1:]
    let:
      before: "{{ track[loop.index0].at }}"
      lift: "{{ (spawn_height - side) / 2 if track[loop.index0].kind == 'spawn' and square.kind != 'spawn' else 0 }}"
    at: ["(before[0] + square.at[0]) / 2", "(before[1] - lift + square.at[1]) / 2"]
    rotate: angle(square.at[0] - before[0], square.at[1] - before[1])
    path: M -2.6 -3.4 L 3.3 0 L -2.6 3.4 L -1.2 0 Z
    fill: "#d9381e"
    stroke: "{{ night }}"
    line: 0.3
    low: keep

  - id: scores
    for: name in theme.sides
    use: tower/score-track
    at: [4 if loop.first else width - 16, height - 17]

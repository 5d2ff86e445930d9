# The built-in board: a picture, a grid, a track of squares and labelled areas, whichever the board has.
let:
  accent: "{{ board.colour or '#37506b' }}"
  side: "{{ board.square or 22 }}"
  track: "{{ board.track or [] }}"

elements:
  - id: ground
    rect: [0, 0, width, height]
    fill: "{{ mix(accent, '#fffdf8', 0.88) }}"
  - id: art
    picture: "{{ board.art }}"
    box: [0, 0, width, height]
  - id: name
    if: not board.art and not board.grid
    text: "{{ board.name }}"
    box: [width * 0.05, height * 0.015, width * 0.9, "[height * 0.07, 3] | max"]
    font: display
    size: 28
    plain: yes
    align: centre
    valign: middle
    colour: "{{ mix(accent, 'black', 0.4) }}"
  - id: grid
    if: board.grid
    group:
      - for: column in range(1, board.grid[0])
        path: M {{ column * width / board.grid[0] }} 0 V {{ height }}
        stroke: "{{ accent }}"
        line: 0.4
      - for: row in range(1, board.grid[1])
        path: M 0 {{ row * height / board.grid[1] }} H {{ width }}
        stroke: "{{ accent }}"
        line: 0.4
  - id: areas
    for: area in board.areas
    group:
      - rect: area.box
        radius: 3
        fill: "{{ area.colour or 'white' }}"
        stroke: "{{ accent }}"
        line: 0.6
      - text: "{{ area.text }}"
        box: ["area.box[0] + 2", "area.box[1] + 2", "area.box[2] - 4", "area.box[3] - 4"]
        size: 14
        align: centre
        valign: middle
        colour: "{{ contrast(area.colour or 'white') }}"
  - id: route
    for: square in track[1:]
    path: M {{ track[loop.index0].at | join(' ') }} L {{ square.at | join(' ') }}
    stroke: "{{ accent }}"
    line: 2
  - id: track
    for: square in track
    at: square.at
    group:
      - rect: [-side / 2, -side / 2, side, side]
        radius: 2
        fill: "{{ square.colour or 'white' }}"
        stroke: "{{ accent }}"
        line: 0.6
        low: tint
      - text: "{{ square.text | default(loop.index) }}"
        box: [1 - side / 2, 1 - side / 2, side - 2, side - 2]
        size: 12
        bold: yes
        align: centre
        valign: middle
        colour: "{{ contrast(square.colour or 'white') }}"

# A fold-up d6. Opposite faces add up to seven.
let:
  edge: "{{ (height - 22) / 4 }}"
  main: "{{ card.colour or '#37506b' }}"
  pips:
    - [[0, 0]]
    - [[-1, -1], [1, 1]]
    - [[-1, -1], [0, 0], [1, 1]]
    - [[-1, -1], [1, -1], [-1, 1], [1, 1]]
    - [[-1, -1], [1, -1], [0, 0], [-1, 1], [1, 1]]
    - [[-1, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [1, 1]]
  # Each face: its number, column, row, and the edges that carry a tab (0 is the top, then clockwise).
  faces: [[2, 0, 0, [0]], [1, 0, 1, []], [5, 0, 2, []], [6, 0, 3, []], [3, -1, 1, [0, 2, 3]], [4, 1, 1, [0, 1, 2]]]

elements:
  - text: "{{ say('dice.d6', name=card.name) }}"
    box: [2, height - 10, width - 4, 9]
    size: 8
    align: centre
    valign: middle
  - for: number, column, row, tabs in faces
    at: [width / 2 + column * edge, 7 + (row + 0.5) * edge]
    group:
      - for: tab in tabs
        rotate: tab * 90
        group:
          - {use: dice/tab, at: [-edge / 2, -edge / 2], let: {cut: [4.8, 4.8]}}
      - {rect: [-edge / 2, -edge / 2, edge, edge], fill: "{{ main }}", stroke: "#404040", low: tint}
      - for: x, y in pips[number - 1]
        icon: circle
        box: [edge * (x * 0.26 - 0.11), edge * (y * 0.26 - 0.11), edge * 0.22, edge * 0.22]
        colour: "{{ contrast(main) }}"
  - at: [width / 2 - edge / 2, 7]
    use: dice/fold
    let:
      crease: >-
        {% for row in range(4) %} M 0 {{ row * edge }} h {{ edge }} {% endfor %}
        {% for column in [-1, 1] %} M {{ column * edge }} {{ edge }} h {{ edge }} v {{ edge }} h {{ -edge }} Z {% endfor %}

# A fold-up d4, read at its top corner. The three outer corners of the net meet to make the 4.
let:
  edge: "{{ (width - 10) / 2 }}"
  inner: "{{ edge * 0.28868 }}"      # from a face's centre to its edges
  main: "{{ card.colour or '#37506b' }}"

elements:
  - text: "{{ say('dice.d4', name=card.name) }}"
    box: [2, height - 10, width - 4, 9]
    size: 8
    align: centre
    valign: middle
  - at: [width / 2, 4 * inner + 14]
    group:
      - for: turn, left, right in [[0, 1, 2], [120, 2, 3], [240, 3, 1]]
        rotate: turn
        group:
          - {use: dice/tab, at: [0, -4 * inner], rotate: 60, let: {cut: [8, 5]}}
          - {use: dice/d4-face, at: [0, -2 * inner], let: {corners: "{{ [4, right, left] }}"}}
          - {path: "M {{ -edge / 2 }} {{ -inner }} L 0 {{ -4 * inner }}", stroke: "#404040"}
      - {use: dice/d4-face, rotate: 180, let: {corners: [3, 1, 2]}}
      - for: turn in [0, 120, 240]
        rotate: turn
        use: dice/fold
        let: {crease: "M {{ -edge / 2 }} {{ -inner }} h {{ edge }} L 0 {{ -4 * inner }}"}

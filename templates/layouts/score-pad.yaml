# The built-in score pad: a row for each category and one for the total, and a column for each side.
let:
  accent: "{{ piece.colour or theme.colour or '#26384d' }}"
  rows: "{{ piece.categories or [] }}"
  sides: "{{ piece.sides or 4 }}"
  edge: "{{ [width, height] | min * 0.04 }}"
  band: "{{ [height * 0.12, 15] | min }}"
  top: "{{ band + edge }}"
  across: "{{ width - 2 * edge }}"
  cell: "{{ [across * (0.68 if sides < 9 else 0.76) / sides, across * 0.5] | min }}"
  labels: "{{ across - sides * cell }}"
  row: "{{ (height - top - edge) / (rows | length + 2) }}"
  total: "{{ height - edge - row }}"
  dark: "{{ mix(accent, 'black', 0.55) }}"
  ruling: "{{ mix(accent, '#808080', 0.4) }}"

elements:
  - id: band
    rect: [0, 0, width, band]
    fill: "{{ accent }}"
    low: hide
  - id: trim
    rect: [0, band, width, 0.7]
    fill: "{{ theme.accent or mix(accent, 'white', 0.55) }}"
    low: hide
  - id: title
    text: "{{ piece.text or game.title[:60] }}"
    box: [edge, band * 0.2, across, band * 0.7]
    font: display
    size: 17
    plain: yes
    align: centre
    valign: middle
    colour: "{{ contrast(accent) }}"
  - id: stripes
    for: index in range(1, rows | length, 2)
    rect: [edge, top + (index + 1) * row, across, row]
    fill: "{{ mix(accent, 'white', 0.94) }}"
    low: hide
  - id: ends
    for: y in [top, total]
    rect: [edge, y, across, row]
    fill: "{{ mix(accent, 'white', 0.85) }}"
    low: hide
  - id: rows
    for: index in range(2, rows | length + 1)
    path: M {{ edge }} {{ top + index * row }} h {{ across }}
    stroke: "{{ ruling }}"
    line: 0.15
  - id: columns
    for: side in range(sides)
    path: M {{ edge + labels + side * cell }} {{ top }} V {{ height - edge }}
    stroke: "{{ ruling }}"
    line: 0.2
  - id: frame
    path: M {{ edge }} {{ top }} h {{ across }} V {{ height - edge }} H {{ edge }} Z
      M {{ edge }} {{ top + row }} h {{ across }} M {{ edge }} {{ total }} h {{ across }}
    stroke: "{{ dark }}"
    line: 0.4
  - id: categories
    for: name in rows
    text: "{{ (name | string)[:1] | upper }}{{ (name | string)[1:] }}"
    box: [edge + 1.8, top + loop.index * row + 0.3, labels - 3, row - 0.6]
    size: 11
    leading: 1
    valign: middle
    colour: "{{ dark }}"
  - id: headings
    for: words, y in [[say('score_pad.player'), top], [say('score_pad.total'), total]]
    text: "{{ words }}"
    box: [edge + 1.8, y + 0.3, labels - 3, row - 0.6]
    size: 11
    bold: yes
    valign: middle
    colour: "{{ dark }}"

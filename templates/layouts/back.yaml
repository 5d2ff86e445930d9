# The built-in back. Its edge is one colour, which hides a printer's drift.
let:
  accent: "{{ theme.colour or (deck.colour if deck is defined else '#26384d') }}"
  line: "{{ mix(accent, '#f3dfae', 0.75) }}"
  inset: "{{ [width, height] | min * 0.09 }}"
  reach: "{{ [width, height] | min * 0.13 }}"

elements:
  - id: ground
    rect: [0, 0, width, height]
    fill: "{{ accent }}"
    low: hide
  - id: frame
    rect: [inset, inset, width - 2 * inset, height - 2 * inset]
    radius: 2
    stroke: "{{ line }}"
    line: 0.4
  - id: ornament
    for: turn in [0, 45]
    rect: [-reach / 2, -reach / 2, reach, reach]
    at: [width / 2, height * 0.33]
    rotate: turn
    stroke: "{{ line }}"
    line: 0.4
  - id: deck
    if: game.decks > 1 and width >= 30 and height >= 30
    text: "{{ deck.name[:40] | upper }}"
    box: [inset + 2, inset + 1, width - 2 * inset - 4, "[height * 0.33 - reach * 0.71 - inset - 1, 2.6] | max"]
    size: 10
    bold: yes
    plain: yes
    tracking: 0.08
    align: centre
    valign: middle
    colour: "{{ line }}"
  - id: title
    if: width >= 30 and height >= 30
    text: "{{ game.title[:60] }}"
    box: [inset + 2, height * 0.46, width - 2 * inset - 4, height * 0.54 - inset - 1]
    font: display
    size: 15
    plain: yes
    align: centre
    colour: "{{ line }}"

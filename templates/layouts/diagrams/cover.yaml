# The opening of a rulebook whose game has no 'cover' in its theme.
let:
  main: "{{ theme.colour or '#26384d' }}"
  gold: "{{ theme.accent or '#c9a24b' }}"

elements:
  - rect: [0, 0, width, height]
    fill: "{{ mix(gold, 'white', 0.88) }}"
    low: hide
  - rect: [2, 2, width - 4, height - 4]
    radius: 1
    stroke: "{{ gold }}"
    line: 0.4
  - text: "{{ game.title }}"
    box: [10, 4, width - 20, "height * 0.58 if game.tagline else height - 8"]
    font: display
    size: 34
    plain: yes
    align: centre
    valign: middle
    colour: "{{ mix(main, 'black', 0 if contrast(main) == '#ffffff' else 0.55) }}"
  - text: "{{ game.tagline }}"
    box: [10, height * 0.66, width - 20, height * 0.34 - 4]
    size: 12
    italic: yes
    align: centre

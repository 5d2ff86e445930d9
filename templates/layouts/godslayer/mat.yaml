let:
  gold: "{{ theme.accent }}"
  cream: "#fff3cf"
  pool: "{{ board.pool }}"
  line: "{{ board.line }}"
  words: "{{ [width, 496] | min / 3 + 4 }}"      # lettering starts past the seam between the first two tiles
  room: "{{ pool[0] + pool[2] - words }}"
  places: "{{ game.referee.line_size or 6 }}"
  span: "{{ (places - 1) * line.step + 63 }}"

elements:
  - rect: [0, 0, width, height]
    fill: "{{ theme.backdrop.shade }}"
  - use: parts/backdrop
    let: {emblem: "", window: [0, 0, "{{ width }}", "{{ height }}"], seed: Vigil}
    low: hide
  - {rect: [4, 4, width - 8, height - 8], radius: 4, stroke: "{{ gold }}", line: 0.7}

  - text: "{{ game.title }}"
    box: [words, 12, room + 10, "pool[1] - 16"]
    font: display
    size: 62
    align: centre
    valign: middle
    colour: "{{ cream }}"
  - {rect: pool, radius: "pool[3] / 2", fill: "{{ theme.backdrop.shade }}", opacity: 0.72}
  - {rect: pool, radius: "pool[3] / 2", stroke: "{{ gold }}", line: 0.8}
  - icon: crystal-cluster
    box: ["pool[0] + 12", "pool[1] + 9", 60, "pool[3] - 18"]
    colour: [white, "{{ gold }}"]
  - text: "{{ say('godslayer.pool') }}"
    box: [words, "pool[1] + 13", room - 12, 12]
    font: display
    size: 22
    align: centre
    valign: middle
    colour: "{{ cream }}"
  - text: "{{ board.text or say('godslayer.pool_hint', n=game.referee.pool_per_player) }}"
    box: [words, "pool[1] + 29", room - 12, 14]
    size: 13
    align: centre
    colour: "{{ cream }}"

  - for: place in board.places
    use: godslayer/place
    at: place.at

  - for: index in range(places)
    use: godslayer/place
    at: ["line.at[0] + index * line.step", "line.at[1]"]
    let: {place: {emblem: crossed-swords}}
  - text: "{{ say('godslayer.line') }}"
    box: ["line.at[0]", "line.at[1] - 17", span, 13]
    font: display
    size: 22
    align: centre
    valign: middle
    colour: "{{ cream }}"
    outline: "{{ theme.backdrop.shade }}"
    line: 0.5
  - path: >-
      M {{ line.at[0] }} {{ line.at[1] - 4 }} v -6 h {{ span / 2 - 45 }}
      M {{ line.at[0] + span }} {{ line.at[1] - 4 }} v -6 h {{ 45 - span / 2 }}
    stroke: "{{ cream }}"
    line: 0.6

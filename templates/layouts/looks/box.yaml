# The tuck box of every look. It is drawn once for each panel: front, back, side and end.
let:
  style: modern
  tint: "{{ card.colour or looks[style].colour }}"
  title: "{{ game.title }}"

elements:
  - id: front
    if: panel == 'front' and not card.art
    use: "{{ style }}/panel"
    let: {words: "{{ game.tagline }}"}
  - id: art
    if: panel == 'front' and card.art
    picture: "{{ card.art }}"
    focus: "{{ card.art_focus }}"
    box: [0, 0, width, height]
  - id: back
    if: panel == 'back'
    use: looks/reading
    let: {words: "{{ card.text or game.tagline }}", words_size: 10.5}
  - id: side
    if: panel in ['side', 'end']
    group:
      - {rect: [0, 0, width, height], fill: "{{ tint }}"}
      - for: y in [1.4, height - 1.8]
        if: height > 13
        rect: [3, y, width - 6, 0.4]
        fill: "{{ looks[style].accent }}"
        low: hide
      - text: "{{ title }}"
        box: [3, "2.4 if height > 13 else 1", width - 6, "height - (4.8 if height > 13 else 2)"]
        font: "{{ looks[style].font }}"
        size: "[height * 1.2, 20] | min"
        plain: yes
        leading: 1
        align: centre
        valign: middle
        colour: "{{ contrast(tint) }}"

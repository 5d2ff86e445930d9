# The built-in tuck box. It is drawn once for each panel: front, back, side and end.
let:
  accent: "{{ card.colour or theme.colour or '#26384d' }}"
  letters: "{{ mix(contrast(accent), '#f3dfae', 0.3) }}"
  is_face: "{{ panel in ['front', 'back'] }}"

elements:
  - id: ground
    rect: [0, 0, width, height]
    fill: "{{ accent }}"
  - id: art
    if: panel == 'front' and card.art
    picture: "{{ card.art }}"
    box: [0, 0, width, height]
  - id: title
    if: panel != 'front' or not card.art
    text: "{{ game.title }}"
    box: [3, "height * 0.12 if is_face else 1", width - 6, "height * 0.3 if is_face else height - 2"]
    font: display
    size: 20 if is_face else 13
    plain: yes
    align: centre
    valign: middle
    colour: "{{ letters }}"
  - id: text
    if: panel == 'back' or (panel == 'front' and not card.art)
    text: "{{ card.text if panel == 'back' else game.tagline }}"
    box: [width * 0.1, height * 0.45, width * 0.8, height * 0.48]
    size: 10
    align: centre
    colour: "{{ letters }}"

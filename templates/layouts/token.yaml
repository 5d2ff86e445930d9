# The built-in piece: an icon, a picture or a few words on a colour.
let:
  style: plain
  lettering: body
  accent: "{{ card.colour or '#37506b' }}"
  words: "{{ card.text or ('' if card.icon or card.art else card.name) }}"
  inset: "{{ 0.19 if 'hexagon' in (card.cut or '') and card.icon else 0.13 }}"
  across: "{{ 0.62 if inset > 0.13 else 0.74 }}"

elements:
  - id: ground
    rect: [0, 0, width, height]
    fill: "{{ accent }}"
    low: tint
  - id: art
    picture: "{{ card.art }}"
    box: [0, 0, width, height]
  - id: icon
    icon: "{{ card.icon }}"
    box: [width * 0.2, height * (0.12 if words else 0.2), width * 0.6, height * (0.44 if words else 0.6)]
    colour: "{{ contrast(accent) }}"
  - id: text
    text: "{{ words }}"
    box: [width * inset, height * (0.56 if card.icon else 0.15), width * across, height * (0.32 if card.icon else 0.7)]
    size: "[width, height] | min * (1.2 if words | string | length < 3 else 0.6)"
    font: "{{ lettering }}"
    bold: yes
    align: centre
    valign: middle
    leading: 1
    colour: "{{ contrast(accent) }}"

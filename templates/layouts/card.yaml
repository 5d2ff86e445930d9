# The built-in card. It suits any size, and prints whichever fields a card has.
let:
  accent: "{{ card.colour or '#37506b' }}"
  deep: "{{ mix(accent, 'black', 0.45) }}"
  paper: "{{ mix(accent, '#fffdf8', 0.94) }}"
  unit: "{{ [width / 63, height / 76, 1.6] | min if width > 31.5 and height > 38 else 0.5 }}"    # 1 on a standard card
  head: "{{ 3 + 9.5 * unit }}"                            # where the name ends
  badge: "{{ 8.4 * unit }}"
  costs: "{{ [] if card.cost is undefined else card.cost if card.cost is sequence and card.cost is not string else [card.cost] }}"
  cost_width: "{{ badge * ([1, 0.25 + (costs | join('/') | length) * 0.3] | max if costs else 0) }}"
  shown: "{{ extras | rejectattr('label', 'eq', 'emblem') | list }}"
  kind: "{{ [card.faction, card.type] | select | join(' · ') }}"
  has_words: "{{ card.text or card.flavour or shown }}"
  art_end: "{{ head if not (card.art or card.emblem) else head + (height - head) * 0.46 if has_words or kind else height - 3 }}"
  is_name_only: "{{ not (has_words or card.art or card.emblem) }}"
  words_top: "{{ art_end + (5.4 * unit if kind else 0) + 1.6 }}"
  foot: "{{ height - 4.4 - (badge * 0.8 if card.points is defined else 0) }}"

elements:
  - id: border
    rect: [0, 0, width, height]
    fill: "{{ accent }}"

  - id: panel
    rect: [3, head, width - 6, height - 3 - head]
    radius: 1.6
    fill: "{{ paper }}"

  - id: name
    if: not is_name_only
    text: "{{ card.name }}"
    box: [4, 3, "width - 8 - [cost_width, width * 0.4] | min", head - 3.8]
    size: 13 * unit
    bold: yes
    plain: yes
    valign: middle
    leading: 1
    colour: "{{ contrast(accent) }}"

  - id: large-name
    if: is_name_only
    text: "{{ card.name }}"
    box: [6, words_top, width - 12, foot - words_top - 4]
    size: 20 * unit
    bold: yes
    plain: yes
    align: centre
    valign: middle
    colour: "{{ deep }}"

  - id: art
    if: card.art
    picture: "{{ card.art }}"
    box: [3, head, width - 6, art_end - head]

  - id: scene
    if: card.emblem and not card.art
    scene: "{{ card.name }}"
    box: [3, head, width - 6, art_end - head]
    sky: "{{ accent }}"
    emblem: "{{ card.emblem }}"

  - id: type
    if: kind
    group:
      - rect: [3, art_end, width - 6, 5.4 * unit]
        fill: "{{ deep }}"
      - text: "{{ kind }}"
        box: [5, art_end, width - 10, "[5.4 * unit, 2.6] | max"]
        size: 8.5 * unit
        bold: yes
        plain: yes
        valign: middle
        leading: 1
        colour: "{{ contrast(deep) }}"

  - id: text
    if: has_words
    text: "{{ card.text }}{% for field in shown %}\n\n**{{ field.label | trim }}:** {{ field.value }}{% endfor %}"
    aside: "{{ card.flavour }}"
    box: [5.2, words_top, width - 10.4, foot - words_top]
    size: (9.5 if art_end > head else 11) * unit

  - id: cost
    if: costs
    let: {span: "{{ [cost_width, width * 0.4] | min }}"}
    group:
      - rect: [width - 3.2 - span, 3.1, span, badge]
        radius: badge / 2
        fill: "{{ paper }}"
        stroke: "{{ deep }}"
        line: 0.4
      - text: "{{ costs | join('/') }}"
        box: [width - 2.5 - span, 3.1, span - 1.4, badge]
        size: 15 * unit
        bold: yes
        plain: yes
        align: centre
        valign: middle
        leading: 1

  - id: points
    if: card.points
    let: {span: "{{ [badge * (0.95 + (card.points | string | length) * 0.27), width - 6] | min }}"}
    group:
      - rect: [3, height - 3 - badge * 0.8, span, badge * 0.8]
        radius: 1.6
        fill: "{{ deep }}"
      - icon: star
        box: [4, height - 3 - badge * 0.8, badge * 0.45, badge * 0.76]
        colour: "#f6c945"
      - text: "{{ card.points }}"
        box: [4 + badge * 0.45, height - 3 - badge * 0.8, span - 1.4 - badge * 0.45, badge * 0.8]
        size: 12 * unit
        bold: yes
        plain: yes
        align: centre
        valign: middle
        leading: 1
        colour: "{{ contrast(deep) }}"

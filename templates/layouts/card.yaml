# The built-in card. It suits any size, and prints whichever fields a card has.
let:
  accent: "{{ card.colour or (deck.card_colour if deck is defined else '#37506b') }}"
  deep: "{{ mix(accent, 'black', 0.45) }}"
  paper: "{{ mix(accent, '#fffdf8', 0.94) }}"
  wash: "{{ mix(accent, '#fffdf8', 0.8) }}"
  unit: "{{ [width / 63, height / 76, 1.6] | min if width > 31.5 and height > 38 else 0.5 }}"    # 1 on a standard card
  badge: "{{ 8.4 * unit }}"
  costs: "{{ [] if card.cost is undefined else card.cost if card.cost is sequence and card.cost is not string else [card.cost] }}"
  cost_width: "{{ badge * ([1, 0.25 + (costs | join('/') | length) * 0.3] | max if costs else 0) }}"
  points_width: "{{ [badge * (0.95 + (card.points | string | length) * 0.27), width - 6] | min if card.points is defined else 0 }}"
  holds: "{{ deck.holds if deck is defined else {} }}"
  emblem: "{{ (not holds.has_other_emblems and card.emblem) or extras | selectattr('role', 'eq', 'emblem') | rejectattr('kind', 'eq', 'symbol') | map(attribute='icon') | join }}"
  shown: "{{ extras | rejectattr('label', 'eq', '' if holds.has_other_emblems else 'emblem') | rejectattr('kind', 'eq', 'file') | rejectattr('icon', 'eq', emblem) | list }}"
  notes: "{{ shown | selectattr('role', 'eq', 'note') | list }}"
  aside: "{{ card.flavour }}{% for field in notes %}{{ '\n' if card.flavour or not loop.first else '' }}{{ field.title }}: {{ field.value }}{% endfor %}"
  kind: "{{ [card.faction, card.type] | select | join(' · ') }}"
  symbols: "{{ [] if card.art or emblem else (shown | selectattr('kind', 'eq', 'symbol') | list)[:1] }}"
  has_art: "{{ card.art or emblem or symbols }}"

  # Short numbers stand in rows at the foot, as many abreast as their labels allow. Past two rows they are lines.
  numbers: "{{ shown | selectattr('role', 'eq', 'figure') | list }}"
  abreast: "{{ [((width - 7.5 - points_width) / ([numbers | map(attribute='width') | max, 8] | max + 1.8)) | int, 5] | min if numbers and unit > 0.6 else 0 }}"
  figures: "{{ numbers[:2 * abreast] }}"
  serials: "{{ (shown | selectattr('kind', 'eq', 'serial') | list)[:1] if unit > 0.6 and points_width < width - 42 else [] }}"
  others: "{{ shown | reject('in', figures + serials + symbols + notes) | list }}"

  # One or two short fields, such as a rarity, share a small line, unless they are all that the card says.
  tags: "{{ others if (card.text or card.flavour or figures) and unit > 0.9 and not holds.words and (holds.tag or others | length) < 3 and not others | rejectattr('role', 'eq', 'tag') | list else [] }}"
  lines: "{{ [] if tags else others }}"

  has_text: "{{ card.text or aside or lines }}"
  has_words: "{{ has_text or figures }}"
  is_name_only: "{{ not (has_words or has_art) }}"
  head: "{{ 3 + 9.5 * unit if costs or (card.name and not is_name_only) else 3 }}"    # where the name ends
  art_end: "{{ head if not has_art else height - 3 if not (has_words or kind or serials) else head + (height - head) * (0.46 if has_text else 0.55) }}"
  words_top: "{{ art_end + (5.4 * unit if kind else 0) + 1.6 }}"
  fills_panel: "{{ figures and not (has_text or has_art) }}"
  floor: "{{ height - 4.2 - (badge * 0.8 if fills_panel and points_width else 2.8 if serials else 0) }}"
  per_row: "{{ [abreast, 2 if figures | length < 7 else 3] | min if fills_panel and height > width else abreast }}"
  rows: "{{ 0 if not figures else ((figures | length + per_row - 1) / per_row) | int }}"
  tags_height: "{{ 4 if tags else 0 }}"
  row_height: "{{ 3.4 + 7.4 * unit if not fills_panel else [(floor - words_top - tags_height) / rows, 24 * unit] | min }}"
  rows_top: "{{ (words_top + tags_height + floor - rows * row_height) / 2 if fills_panel else floor + 0.5 - rows * row_height }}"
  tags_end: "{{ [rows_top - 0.9, height - 4.4 - (badge * 0.8 if points_width else 0)] | min }}"
  foot: "{{ tags_end - tags_height }}"
  is_short: "{{ not (lines or holds.words) and card.text | length < (100 if has_art else 180) and card.flavour | length < 180 and '\n' not in card.text }}"

elements:
  - id: border
    rect: [0, 0, width, height]
    fill: "{{ accent }}"

  - id: panel
    rect: [3, head, width - 6, height - 3 - head]
    radius: 1.6
    fill: "{{ paper }}"

  - id: name
    if: not is_name_only and card.name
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
    box: [6, words_top, width - 12, foot - words_top - 2]
    size: (20 if card.name | length > 3 else 44) * unit
    bold: yes
    plain: yes
    align: centre
    valign: middle
    colour: "{{ deep }}"

  - id: art
    if: card.art
    picture: "{{ card.art }}"
    focus: "{{ card.art_focus }}"
    box: [3, head, width - 6, art_end - head]

  - id: scene
    if: emblem and not card.art
    scene: "{{ card.name }}"
    box: [3, head, width - 6, art_end - head]
    sky: "{{ accent }}"
    emblem: "{{ emblem }}"

  - id: symbol
    for: field in symbols
    group:
      - rect: [3, head, width - 6, art_end - head]
        radius: 1.6
        fill: "{{ wash }}"
      - text: "{{ field.value }}"
        box: [4, head, width - 8, art_end - head]
        size: "[art_end - head, width - 8] | min * 1.8"
        plain: yes
        align: centre
        valign: middle
        leading: 1
        colour: "{{ deep }}"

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

  # A sentence or two is centred. More is easier to read from the left.
  - id: text
    if: has_text
    group:
      - if: is_short
        text: "{{ card.text }}"
        aside: "{{ aside }}"
        box: [5.2, words_top, width - 10.4, foot - words_top]
        size: (10.5 if has_art else 16 if 0 < card.text | length < 25 and not card.flavour else 12.5) * unit
        align: centre
        valign: middle
      - if: not is_short
        text: "{{ card.text }}{% for field in lines %}{{ '\n\n' if loop.first or lines | length < 5 else '\n' }}{{ say('grammar.field', label=field.label | replace('_', ' ') | trim, value=field.value) }}{% endfor %}"
        aside: "{{ aside }}"
        box: [5.2, words_top + 0.6, width - 10.4, foot - words_top - 0.6]
        size: (9.5 if has_art else 11.5) * unit
        valign: middle

  - id: tags
    if: tags
    text: "{% for field in tags %}{{ '' if loop.first else '  ·  ' }}{{ say('grammar.field', label=field.label, value=field.value) }}{% endfor %}"
    box: [4.5, foot, width - 9, 4]
    size: 8.5
    align: centre
    valign: middle
    leading: 1
    colour: "{{ mix(deep, 'black', 0.2) }}"

  - id: figures
    if: figures
    let:
      across: "{{ ((figures | length + rows - 1) / rows) | int }}"
      left: "{{ 3.7 + (0 if fills_panel else points_width) }}"
      room: "{{ width - 3.7 - left }}"
      dark: "{{ mix(deep, 'black', 0.2) }}"
    group:
      - for: field in figures
        let:
          row: "{{ (loop.index0 / across) | int }}"
          span: "{{ [room / across, [field.width + 1.8, 26 * unit] | max if across == 1 else room] | min }}"
          x: "{{ left + (room - span * [across, figures | length - row * across] | min) / 2 + (loop.index0 - row * across) * span }}"
          y: "{{ rows_top + row * row_height }}"
        group:
          - rect: [x + 0.5, y + 0.5, span - 1, row_height - 1]
            radius: 1.2
            fill: "{{ wash }}"
          - text: "{{ field.label | replace('_', ' ') }}"
            box: [x + 0.8, y + row_height * 0.09, span - 1.6, "[row_height * 0.27, 2.8] | max"]
            size: "[row_height * 0.3 + 4, (span - 3) * 6.5 / field.width] | min"
            bold: yes
            plain: yes
            align: centre
            valign: middle
            leading: 1
            colour: "{{ dark }}"
          - text: "{{ field.value }}"
            box: [x + 0.8, y + row_height * 0.33, span - 1.6, row_height * 0.6]
            size: "[row_height * 1.5, span * 3.8 / [field.value | length, 2] | max] | min"
            bold: yes
            plain: yes
            align: centre
            valign: middle
            leading: 1
            colour: "{{ dark }}"

  - id: serial
    for: field in serials
    text: "{{ field.label | replace('_', ' ') }} {{ field.value }}"
    box: [4.6 + points_width, height - 6.4, width - 9.2 - points_width, 2.8]
    size: 6
    plain: yes
    align: right
    leading: 1
    colour: "{{ mix(deep, paper, 0.15) }}"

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
    group:
      - rect: [3, height - 3 - badge * 0.8, points_width, badge * 0.8]
        radius: 1.6
        fill: "{{ deep }}"
      - icon: star
        box: [4, height - 3 - badge * 0.8, badge * 0.45, badge * 0.76]
        colour: "#f6c945"
      - text: "{{ card.points }}"
        box: [4 + badge * 0.45, height - 3 - badge * 0.8, points_width - 1.4 - badge * 0.45, badge * 0.8]
        size: 12 * unit
        bold: yes
        plain: yes
        align: centre
        valign: middle
        leading: 1
        colour: "{{ contrast(deep) }}"

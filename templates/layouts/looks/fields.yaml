# A card's words, icons, figures and small print, as the children of a column. It takes the names in looks/card.
let:
  letters: "#1d1f24"
  muted: "#62666e"
  chip: "{{ mix(main, 'white', 0.87) }}"
  on_chip: "{{ tone(main, 0.25) }}"
  setting: "{{ 'centre' if amount <= 170 and (holds.words or 0) < 3 else 'middle' }}"     # or top
  fills: "{{ true }}"      # it takes any spare room, even with no words
  numbers: "{{ titles }}"
  words_font: body
  words_size: "{{ text_size }}"
  digits: "{{ figures | selectattr('value.4') | list | length and 6 or figures | selectattr('value.2') | list | length and 4 or 2 }}"
  has_large_figures: "{{ amount <= 70 and [holds.figure, figures | length] | max <= 3 and unit > 0.9 }}"
  figure_size: "{{ (1.35 if has_large_figures else 1) * (11 if digits > 2 else 13 if amount else 16) * unit }}"
  widest: "{{ [figures | map(attribute='width') | max * 0.92, digits * (3 if has_large_figures else 2.3) * unit, 7] | max if figures else 7 }}"
  abreast: "{{ [[(text_width / (widest + 1.8)) | int, 2] | max, 5] | min }}"
  rows: "{{ ((figures | length + abreast - 1) / abreast) | int }}"
  across: "{{ ((figures | length + rows - 1) / rows) | int if figures else 1 }}"

elements:
  - id: text
    group:
      - if: setting == 'centre'
        text: "{{ words }}"
        aside: "{{ card.flavour }}"
        grow: yes
        font: "{{ words_font }}"
        size: words_size
        colour: "{{ letters }}"
        leading: 1.1
        align: centre
        valign: middle
      - {if: setting == 'top', text: "{{ words }}", aside: "{{ card.flavour }}", grow: yes, font: "{{ words_font }}", size: words_size, colour: "{{ letters }}", leading: 1.1}
      - if: setting == 'middle' and (words or card.flavour)
        grow: yes
        valign: middle
        row:       # in which each script starts at its own side
          - {text: "{{ words }}", aside: "{{ card.flavour }}", grow: yes, font: "{{ words_font }}", size: words_size, colour: "{{ letters }}", leading: 1.1}
      - {if: fills and not (words or card.flavour), group: [], grow: yes}

  - id: icons
    for: field in icon_lists
    let: {items: "{{ field.value | split }}"}
    gap: 0.9 * unit
    column:
      - {text: "{{ field.title | upper }}", size: 6.5 * unit, bold: yes, plain: yes, tracking: 0.08, colour: "{{ muted }}"}
      - gap: "[2.2 * unit, text_width / items | length * 0.24] | min"
        height: 7 * unit
        valign: middle
        row:
          - for: item in items
            icon: "{{ item }}"
            width: "[7 * unit, text_width / items | length * 0.76] | min"
            colour: "{{ letters }}"
  - {if: fills and icon_lists and not amount, group: [], grow: yes}      # in a deck with no words, they stand in the middle

  - id: tags
    text: "{% for field in tags %}{{ '' if loop.first else '\u00a0 ·  ' }}{{ field.title }}\u00a0**{{ field.value }}**{% endfor %}"
    size: "[8 * unit, text_size] | min"
    colour: "{{ muted }}"
    leading: 1.05

  - id: figures
    for: row in range(rows)
    gap: 0.8 * unit
    row:
      - for: field in figures[row * across:(row + 1) * across]
        width: "[(text_width + 0.8 * unit) / across - 0.8 * unit, [widest + 4, 14 * unit] | max] | min"
        pad: [0.4, (1.2 if has_large_figures else 0.8) * unit]
        valign: middle
        behind: [{rect: [0, 0, width, height], radius: 1.3 * unit, fill: "{{ chip }}"}]
        column:
          - {text: "{{ field.value }}", font: "{{ numbers }}", size: figure_size, bold: yes, plain: yes, leading: 1, align: centre, colour: "{{ on_chip }}"}
          - {text: "{{ field.title }}", size: 6.5 * unit, bold: yes, plain: yes, leading: 1, align: centre, colour: "{{ on_chip }}"}
  - {if: fills and figures and not (words or card.flavour or icon_lists), group: [], grow: yes}      # with no words, they stand in the middle

  - id: foot
    gap: 1.5 * unit
    align: left
    valign: bottom
    row:
      - if: card.points is defined and card.points not in ['-', '–', '—']
        pad: [1.6 * unit, 0.6 * unit]
        gap: 0.8 * unit
        valign: middle
        behind: [{rect: [0, 0, width, height], radius: "[height / 2, 3 * unit] | min", fill: "{{ on_chip }}"}]
        row:
          - {icon: star, width: 3.6 * unit, colour: "{{ '#ffd75e' if contrast(on_chip) == '#ffffff' else deep }}"}
          - {text: "{{ card.points }}", font: "{{ numbers }}", size: 11 * unit, bold: yes, plain: yes, leading: 1.05, colour: "{{ contrast(on_chip) }}"}
      - {text: "{{ small_print }}", grow: yes, size: 6, plain: yes, leading: 1, align: right, colour: "{{ muted }}"}

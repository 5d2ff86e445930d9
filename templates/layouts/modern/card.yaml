# A block of flat colour with the name and a large icon, over the rules on white.
extends: looks/card
let:
  style: modern
  on_main: "{{ contrast(main) }}"
  name_height: "{{ [10.5 * unit, (card.name | length * 1.5 / (width - 2 * edge - 14 * unit) + 1) | int * 2.2 + 1] | max }}"
  head: "{{ edge + name_height if has_head else 0 }}"

elements:
  - id: paper
    rect: [0, 0, width, height]
    fill: white
  - id: side-art
    if: is_wide
    box: [0, head, art_width, height - head]
    column: [{use: modern/window, grow: yes}]

  - id: body
    box: [art_width, head, width - art_width, height - head]
    column:
      - id: art
        if: not is_wide
        use: modern/window
        grow: yes
        height: 13 * unit
      - id: panel
        if: has_fields or fields_height or kind or is_wide
        height: "height - head if is_wide else [fields_height + edge + (8 if kind else 3) * unit, height * 0.55] | min"
        pad: [edge, 0]
        gap: 1.1 * unit
        column:
          - {group: [], height: 1.6 * unit}
          - id: type
            if: kind
            gap: 1.3 * unit
            valign: middle
            row:
              - {icon: "{{ sign }}", width: 3.4 * unit, colour: "{{ tone(main, 0.38) }}"}
              - {text: "{{ kind | upper }}", grow: yes, font: "{{ titles }}", size: 7 * unit, plain: yes, tracking: 0.07, leading: 1, colour: "{{ tone(main, 0.32) }}"}
          - id: fields
            use: looks/fields
            let: {setting: top}
          - {group: [], height: edge - 1.1 * unit}

  - id: band
    if: has_head
    rect: [0, 0, width, head]
    fill: "{{ main }}"
    low: tint
  - id: name
    if: has_head
    box: [edge, edge - unit, width - 2 * edge, name_height]
    gap: 2 * unit
    valign: middle
    row:
      - {if: has_sign and not kind, icon: "{{ sign }}", width: 5 * unit, colour: "{{ on_main }}"}
      - grow: yes
        group:
          # A Chinese or Japanese name that just misses one line shrinks to it, or its last letter would stand alone.
          - let: {share: "{{ width * 2.8 / name_size / card.name | length if card.name >= '⺀' else 1 }}"}
            group:
              - {text: "{{ card.name }}", box: [0, 0, width, height], font: "{{ titles }}", size: name_size * (share if 0.75 < share < 1 else 1), plain: yes, leading: 1.02, valign: middle, colour: "{{ on_main }}"}
      - id: cost
        if: cost
        width: cost_width
        height: 9 * unit
        group:
          - {rect: [0, 0, width, height], radius: height / 2, fill: "{{ on_main }}"}
          - {text: "{{ cost }}", box: [0.6, 0, width - 1.2, height], font: "{{ titles }}", size: 15 * unit, plain: yes, leading: 1, align: centre, valign: middle, colour: "{{ tone(main, 0.3 if on_main == '#ffffff' else 0.8) }}"}

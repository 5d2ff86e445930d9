# A gilded frame, a painted scene under an arch, and the rules on parchment.
extends: looks/card
let:
  style: fantasy
  night: "#121016"
  gold: "#d9ae52"
  rich: "{{ mix(main, '#2b2233', 0.14) }}"
  inset: "{{ [3.5 * unit, 3] | max }}"
  band: "{{ [2.6 * unit, 2.2 if kind | length > 20 else 0] | max }}"      # half the ribbon's height
  name_left: "{{ inset + (9.6 if has_sign else 3) * unit }}"
  name_width: "{{ width - inset - name_left - (cost_width + 1.5 * unit if cost else 3 * unit) }}"
  plate: "{{ [8.4 * unit, (card.name | length * 1.7 / name_width + 1) | int * 2.1 + 0.6] | max }}"     # taller for a very long name
  head: "{{ plate + 1.2 * unit if has_head else 0 }}"
  text_width: "{{ width - art_width - 2 * edge - 5 * unit }}"
  left: "{{ inset + (art_width + unit if is_wide else 0) }}"

elements:
  - id: border
    rect: [0, 0, width, height]
    fill: "{{ night }}"
  - id: frame
    rect: [inset - 1.2, inset - 1.2, width - 2 * inset + 2.4, height - 2 * inset + 2.4]
    radius: 3 * unit
    fill: ["{{ rich }}", "{{ mix(rich, 'white', 0.2) }}", "{{ rich }}", "{{ deep }}"]
    low: hide
  - id: side-art
    if: is_wide
    box: [inset, inset + head, art_width, height - 2 * inset - head]
    column: [{use: fantasy/window, grow: yes}]

  - id: body
    box: [left, inset + head, width - inset - left, height - 2 * inset - head]
    column:
      - id: art
        if: not is_wide
        use: fantasy/window
        grow: yes
        height: 17 * unit
      - {if: is_wide and kind, group: [], height: band}
      - id: panel
        if: has_fields or fields_height or kind or is_wide
        height: "height - 2 * inset - head - (band if kind else 0) if is_wide else [fields_height + (6.5 if kind else 3.5) * unit, height * 0.5] | min"
        pad: [2.6 * unit, 1.6 * unit]
        gap: unit
        align: centre
        behind:
          - rect: [0, 0, width, height]
            radius: 2 * unit
            fill: ["#fffaf0", "#f8efd9", "{{ mix('#eadbb8', main, 0.1) }}"]
            stroke: "{{ deep }}"
            line: 0.35
          - if: kind
            group:
              - path: M {{ 2 * unit }} {{ -band }} H {{ width - 2 * unit }} l {{ -2.2 * unit }} {{ band }} l {{ 2.2 * unit }} {{ band }} H {{ 2 * unit }} l {{ 2.2 * unit }} {{ -band }} Z
                fill: ["{{ tone(main, 0.36) }}", "{{ deep }}"]
                stroke: "{{ gold }}"
                line: 0.3
              - text: "{{ kind | upper if kind | length < 26 else kind }}"
                box: [5 * unit, -band, width - 10 * unit, 2 * band]
                size: 7.5 * unit
                bold: yes
                plain: yes
                tracking: 0.06
                leading: 0.95
                align: centre
                valign: middle
                colour: "#fff6dc"
        column:
          - {if: kind, group: [], height: band - 1.5 * unit}
          - id: fields
            use: looks/fields
            let: {numbers: body, letters: "#231c14", muted: "#66594a", chip: "{{ mix('#e6d5ad', main, 0.1) }}", on_chip: "{{ deep }}"}

  - id: name
    if: has_head
    group:
      - rect: [inset, inset, width - 2 * inset, plate]
        radius: 4.2 * unit
        fill: ["{{ tone(main, 0.27) }}", "{{ tone(main, 0.12) }}"]
        stroke: "{{ gold }}"
        line: 0.3
      - text: "{{ card.name }}"
        box: [name_left, inset + 0.2, name_width, plate - 0.4]
        font: "{{ titles }}"
        size: name_size * 0.9
        plain: yes
        leading: 0.95
        align: centre
        valign: middle
        colour: "#fffaf0"
  - id: sign
    if: has_sign
    at: [inset + 4.2 * unit, inset + 4.2 * unit]
    scale: unit
    group:
      - {ellipse: [-4.5, -4.5, 9, 9], fill: ["#fff0b8", "{{ gold }}", "#9a6d1f"], stroke: "{{ night }}", line: 0.3}
      - {ellipse: [-3.7, -3.7, 7.4, 7.4], fill: ["{{ main }}", "{{ deep }}"], low: hide}
      - {icon: "{{ sign }}", box: [-2.3, -2.4, 4.6, 4.6], colour: "#fff6dc"}
  - id: cost
    if: cost
    at: [width - inset - cost_width + 0.3 * unit, inset - 0.3 * unit]
    group:
      - {rect: [0, 0, cost_width, 9 * unit], radius: 4.5 * unit, fill: ["#fff6cf", "#efc65e", "#b98626"], stroke: "{{ night }}", line: 0.3}
      - {rect: [0.8 * unit, 0.8 * unit, cost_width - 1.6 * unit, 7.4 * unit], radius: 3.7 * unit, stroke: "#8d6318", line: 0.2, low: hide}
      - {text: "{{ cost }}", box: [unit, 0, cost_width - 2 * unit, 9 * unit], size: 17 * unit, bold: yes, plain: yes, leading: 1, align: centre, valign: middle}

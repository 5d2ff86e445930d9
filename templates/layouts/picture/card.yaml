# Art to the edges. The words lie over a shadow, which rises as far as they need.
extends: looks/card
let:
  style: picture
  art_width: "{{ width * 0.36 if is_wide and amount > 100 else 0 }}"
  night: "{{ tone(mix(main, '#1a2033', 0.45), 0.11) }}"
  glow: "{{ tone(main, 0.8) }}"

elements:
  - id: ground
    rect: [0, 0, width, height]
    fill: "{{ night }}"
  - id: art
    picture: "{{ card.art }}"
    focus: "{{ card.art_focus }}"
    box: [0, 0, width, height]
  - id: side-scene
    if: art_width and not card.art
    use: picture/scene
    let: {tint: "{{ tone(main, 0.4, hue) }}", seed: "{{ card.name or card.text }}", width: "{{ art_width }}"}

  - id: body
    box: [art_width, 0, width - art_width, height]
    column:
      - id: scene
        grow: yes
        height: 0 if art_width else 24 * unit
        group:
          - if: not (card.art or art_width)
            use: picture/scene
            let: {tint: "{{ tone(main, 0.4, hue) }}", seed: "{{ card.name or card.text }}", height: "{{ height + 4 * unit }}", is_cropped: "{{ true }}"}
      - id: panel
        height: "height if art_width else 0 if holds.art else [fields_height + edge + (14 if kind else 10) * unit, height * 0.6] | min"
        pad: [edge + 0.6 * unit, 0]
        gap: 1.1 * unit
        align: centre
        behind:
          - {if: art_width or not card.art, rect: [0, 0, width, height], fill: "{{ night }}", opacity: 0.82 if card.art else 1, low: hide}
          - {rect: [0, 0, width, height], fill: white, low: only}
          - for: step in range(48 if card.art else 20)     # thin sheets that add up to a soft edge
            if: not art_width
            rect: [0, "((3 if card.art else 0.5) - step * 0.3) * unit", width, "height + (step * 0.3 - 3) * unit if card.art else (step * 0.3 + 1) * unit"]
            fill: "{{ night }}"
            opacity: 0.45 * (step + 1) / 49 * (1 - (step + 1) / 49) ** 2 if card.art else 0.2 - step * 0.01
        column:
          - {group: [], height: edge - unit if art_width else 0.3 if ink == 'colour' else 1}
          - id: name
            text: "{{ card.name }}"
            font: "{{ titles }}"
            size: name_size * (1.1 if amount else 1.3)
            plain: yes
            leading: 1.02
            align: centre
            colour: white
          - id: type
            if: card.name or has_sign
            align: centre
            valign: middle
            gap: 1.8 * unit
            row:
              - {rect: [0, 0, 6 * unit, 0.25], fill: "{{ glow }}"}
              - {if: has_sign, icon: "{{ sign }}", width: 2.8 * unit, colour: "{{ glow }}"}
              - {text: "{{ kind | upper }}", width: "0 if kind | length < 20 else text_width - 21 * unit", size: 7.5 * unit, bold: yes, plain: yes, tracking: 0.1, leading: 1, align: centre, colour: "{{ glow }}"}
              - {if: has_sign, rect: [0, 0, 6 * unit, 0.25], fill: "{{ glow }}"}
          - {group: [], height: 0.3 * unit}
          - id: fields
            use: looks/fields
            let: {letters: "#f7f4ee", muted: "{{ mix(glow, '#b8bcc6', 0.6) }}", chip: "{{ tone(main, 0.26) }}", on_chip: white}
          - {group: [], height: edge - 1.1 * unit}

  - id: cost
    if: cost
    at: [edge - 0.6 * unit, edge - 0.6 * unit]
    group:
      - {rect: [0, 0, cost_width, 9 * unit], radius: 4.5 * unit, fill: "{{ night }}", stroke: "{{ glow }}", line: 0.4}
      - {text: "{{ cost }}", box: [0.6, 0, cost_width - 1.2, 9 * unit], font: "{{ titles }}", size: 14 * unit, plain: yes, leading: 1, align: centre, valign: middle, colour: white}

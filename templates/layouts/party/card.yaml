# Large words on a bright ground. The text is what is read out; with none, the name is.
extends: looks/card
let:
  style: party
  on_main: "{{ contrast(main) }}"
  is_brief: "{{ amount <= 260 and (holds.words or 0) < 5 }}"
  has_picture: "{{ card.art or holds.art or emblem or not (card.name or words or card.flavour) }}"
  large: "{{ (26 if sized_for <= 24 else 21 if sized_for <= 50 else 18 if sized_for <= 70 else 16.5 if sized_for <= 100 else 15 if sized_for <= 130 else 14 if sized_for <= 170 else 12 if sized_for <= 260 else 11 if sized_for <= 330 else 10) * unit * (0.82 if has_picture or holds.figure > 2 else 0.92 if holds.figure else 1) }}"
  # The name is a label over the text. With only a few labelled lines, it is the name that is read out.
  is_named: "{{ card.text or card.flavour or (words and (not card.name or amount > 170 or words | length > 330)) }}"

elements:
  - id: ground
    rect: [0, 0, width, height]
    fill: "{{ main }}"
  - id: rays
    use: party/rays
    let: {tint: "{{ mix(main, 'white', 0.13) }}"}

  - id: body
    box: [edge, edge, width - 2 * edge, height - 2 * edge]
    gap: 1.6 * unit
    column:
      - id: head
        gap: 2 * unit
        pad: [unit, 0]
        valign: middle
        row:
          - id: name
            if: is_named
            text: "{{ card.name }}"
            grow: yes
            height: 9 * unit
            font: "{{ titles }}"
            size: name_size * 1.12
            bold: yes
            plain: yes
            leading: 1
            valign: middle
            colour: "{{ on_main }}"
          - {if: cost and not (is_named and card.name), group: [], grow: yes}
          - id: cost
            if: cost
            width: cost_width
            height: 9 * unit
            group:
              - {rect: [0, 0, width, height], radius: height / 2, fill: "{{ looks.party.accent }}", stroke: "{{ deep }}", line: 0.5}
              - {text: "{{ cost }}", box: [0.6, 0, width - 1.2, height], font: "{{ titles }}", size: 15 * unit, bold: yes, plain: yes, leading: 1, align: centre, valign: middle, colour: "{{ contrast(looks.party.accent) }}"}
      - id: bubble
        grow: yes
        pad: 2.8 * unit
        gap: 1.2 * unit
        align: centre
        behind:
          - {rect: [0.9 * unit, 0.9 * unit, width, height], radius: 5 * unit, fill: "{{ deep }}", low: hide}
          - {path: "M {{ width - 16.1 * unit }} {{ height - 0.2 * unit }} l {{ 9 * unit }} {{ 5.3 * unit }} v {{ -5.3 * unit }} Z", fill: "{{ deep }}", low: hide}
          - {rect: [0, 0, width, height], radius: 5 * unit, fill: white}
          - {path: "M {{ width - 17 * unit }} {{ height - 1.1 * unit }} l {{ 9 * unit }} {{ 5.3 * unit }} v {{ -5.3 * unit }} Z", fill: white, low: hide}
        column:
          - id: art
            if: has_picture
            grow: yes
            height: (14 if is_wide else 20) * unit
            group:
              - if: card.art and height > 3
                picture: "{{ card.art }}"
                focus: "{{ card.art_focus }}"
                box: [0, 0, width, height]
              - {if: not card.art and height > 3, icon: "{{ emblem or sign }}", box: [width * 0.16, height * 0.08, width * 0.68, height * 0.88], colour: "{{ tone(main, 0.42) }}"}
          - id: large-name
            if: not is_named
            text: "{{ card.name }}"
            grow: yes
            height: 0 if has_picture else 20 * unit
            font: "{{ titles }}"
            size: (60 if name_amount <= 4 else 25 if name_amount <= 14 else 21 if name_amount <= 24 else 18) * unit
            bold: yes
            plain: yes
            leading: 1.02
            valign: middle
            colour: "{{ tone(main, 0.25) }}"
          - id: fields
            use: looks/fields
            let:
              words_font: "{{ titles if is_brief and is_named else 'body' }}"
              words_size: "{{ large * (1 if is_brief else 1.15) if is_named else text_size * 1.1 }}"
              setting: "{{ 'centre' if is_brief else 'middle' }}"
              fills: "{{ is_named and not has_picture }}"
              letters: "{{ tone(main, 0.14) }}"
              text_width: "{{ width - 2 * edge - 5.6 * unit }}"
      - id: type
        height: 4.6 * unit
        gap: 1.4 * unit
        pad: [unit, 0]
        valign: bottom
        row:
          - {if: has_sign, icon: "{{ sign }}", width: 3.6 * unit, colour: "{{ on_main }}"}
          - {text: "{{ kind | upper }}", grow: yes, height: 3.6 * unit, font: "{{ titles }}", size: 7.5 * unit, bold: yes, plain: yes, tracking: 0.05, leading: 1, valign: middle, colour: "{{ on_main }}"}
          - {group: [], width: 13 * unit}

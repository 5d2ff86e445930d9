# The card's picture under an arch. Without one, a scene that its name picks.
extends: looks/view
let:
  rise: "{{ [11 * unit, height * 0.36] | min }}"
  foot: "{{ height + (1.5 * unit if (has_fields or fields_height or kind) and not is_wide else 0) }}"
  side: "{{ 0.9 * unit }}"
  arch: M {{ side }} {{ foot }} V {{ rise }} C {{ side }} {{ rise * 0.25 }} {{ width * 0.25 }} 0 {{ width / 2 }} 0 S {{ width - side }} {{ rise * 0.25 }} {{ width - side }} {{ rise }} V {{ foot }} Z
  lands:
    - [mountains, castle, pines]
    - [mountains, temples ruins, hills grove]
    - [spires mountains, ruins deadwood, rocks]
    - [mountains, grove pines, grass grove]
    - [clouds mountains, castle temples, waves]

elements:
  - if: height > 5
    group:
      - clip: "{{ arch }}"
        group:
          - {if: card.art, picture: "{{ card.art }}", focus: "{{ card.art_focus }}", box: [0, 0, width, foot]}
          - if: not card.art
            scene: "{{ card.name or card.text }}"
            box: view
            sky: ["{{ tone(main, 0.16, hue * 0.5 - 12) }}", "{{ mix(tone(main, 0.42, hue), '#e8c890', 0.16) }}", "{{ mix(main, pick(['#ffe9b0', '#fff6dc', '#ffd59a'], card.name), 0.88) }}"]
            light: "#fff5d2"
            shade: "{{ tone(main, 0.08) }}"
            land: "{{ pick(lands, card.name or card.text) }}"
            emblem: "{{ emblem }}"
            colour: [white, "#fff0b8", "#eab54a"]
      - {path: "{{ arch }}", stroke: "{{ deep }}", line: 1.2 * unit, low: hide}
      - {path: "{{ arch }}", stroke: "{{ gold }}", line: 0.45 * unit}
      - for: x, turn in [[side, 1], [width - side, -1]]
        if: rise > 8 * unit and width > 40 * unit
        path: M 0 0 H 7 Q 2.4 0.6 2.6 2.6 Q 0.6 2.4 0 7 Z
        at: [x, 0]
        scale: [turn * unit * 0.7, unit * 0.7]
        fill: "{{ gold }}"
        low: hide

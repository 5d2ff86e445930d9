# The card's picture, or its emblem in a medallion on a lattice.
let:
  disc: "{{ [width * 0.84, height * 0.84] | min }}"

elements:
  - if: height > 5
    group:
      - {if: card.art, picture: "{{ card.art }}", focus: "{{ card.art_focus }}", box: [0, 0, width, height]}
      - if: not card.art
        group:
          - {rect: [0, 0, width, height], fill: "{{ suit }}", low: hide}
          - {use: playing/lattice, let: {tint: "{{ mix(suit, 'white', 0.32) }}", step: "{{ 3.4 * unit }}"}}
          - {ellipse: [(width - disc) / 2, (height - disc) / 2, disc, disc], fill: "#fffdf6", stroke: "{{ looks.playing.accent }}", line: 0.7 * unit}
          - if: not emblem and disc > 12
            path: "{% for turn in range(0, 360, 15) %}M {{ cos(turn) * 35 }} {{ sin(turn) * 35 }} L {{ cos(turn + 5) * 40 }} {{ sin(turn + 5) * 40 }} L {{ cos(turn) * 45 }} {{ sin(turn) * 45 }} L {{ cos(turn - 5) * 40 }} {{ sin(turn - 5) * 40 }} Z {% endfor %}"
            at: [width / 2, height / 2]
            scale: disc / 100
            fill: "{{ looks.playing.accent }}"
            low: hide
          - let: {side: "{{ disc * (0.62 if emblem else 0.46) }}", initial: "{{ '' if emblem or has_sign or disc < 14 else rank or (card.name or '')[:1] | upper }}"}
            at: [(width - side) / 2, (height - side) / 2]
            group:
              - {if: not initial, icon: "{{ emblem or sign }}", box: [0, 0, side, side], colour: "{{ suit }}"}
              - {text: "{{ initial }}", box: [-side / 6, 0, side * 4 / 3, side], font: "{{ titles }}", size: side * 2.8, plain: yes, leading: 1, align: centre, valign: middle, colour: "{{ suit }}"}

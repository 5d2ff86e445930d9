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
          - {icon: "{{ emblem or sign }}", box: [width / 2 - disc * 0.3, height / 2 - disc * 0.3, disc * 0.6, disc * 0.6], colour: "{{ suit }}"}

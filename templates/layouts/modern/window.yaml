# The card's picture, or its emblem on a disc, or else tiles that its name picks.
let:
  disc: "{{ [width * 0.86, height * 0.88] | min }}"

elements:
  - if: height > 3
    group:
      - {if: card.art, picture: "{{ card.art }}", focus: "{{ card.art_focus }}", box: [0, 0, width, height]}
      - if: emblem and not card.art
        group:
          - {rect: [0, 0, width, height], fill: "{{ mix(main, 'white', 0.8) }}", low: hide}
          - {ellipse: [(width - disc) / 2, (height - disc) / 2, disc, disc], fill: white, low: hide}
          - {icon: "{{ emblem }}", box: [width / 2 - disc * 0.33, height / 2 - disc * 0.33, disc * 0.66, disc * 0.66], colour: "{{ tone(main, 0.34) }}"}
      - if: not (emblem or card.art)
        use: modern/tiles
        let: {tint: "{{ main }}", seed: "{{ card.name or card.text }}", tile: "{{ 16 * unit }}"}

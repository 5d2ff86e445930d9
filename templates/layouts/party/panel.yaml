# A `title` and `words` on a tilted label, with rays and confetti on `tint`, at any size.
let:
  unit: "{{ [(width * height / 5544) ** 0.5, width / 50, height / 42] | min }}"
  across: "{{ [width * 0.78, 110 * unit] | min }}"
  down: "{{ [height * 0.58, 32 * unit] | min }}"
  confetti: [[0.16, 0.14], [0.5, 0.1], [0.84, 0.17], [0.32, 0.23], [0.68, 0.24], [0.14, 0.82], [0.48, 0.9], [0.85, 0.86], [0.32, 0.77], [0.67, 0.76]]

elements:
  - {rect: [0, 0, width, height], fill: "{{ tint }}", low: hide}
  - {use: party/rays, let: {tint: "{{ mix(tint, 'white', 0.13) }}"}}
  - for: x, y in confetti
    icon: "{{ ['star', 'circle', 'triangle'][loop.index % 3] }}"
    at: [x * width, y * height]
    rotate: loop.index * 37
    box: [-2 * unit, -2 * unit, 4 * unit, 4 * unit]
    colour: "{{ [looks.party.accent, 'white', '#ff8fb8', '#6fe3d2'][loop.index % 4] }}"
  - if: title or words
    at: [width / 2, height / 2]
    rotate: -2 if width > 2 * height else -6
    group:
      - {rect: [1.2 * unit - across / 2, 1.2 * unit - down / 2, across, down], radius: 5 * unit, fill: "{{ tone(tint, 0.12) }}", low: hide}
      - {rect: [-across / 2, -down / 2, across, down], radius: 5 * unit, fill: "{{ looks.party.accent }}"}
      - use: looks/title
        let:
          area: "{{ [3 * unit - across / 2, 2 * unit - down / 2, across - 6 * unit, down - 4 * unit] }}"
          title_size: "{{ (30 if width > 2 * height else 23) * unit }}"
          letters: "{{ tone(tint, 0.14) if contrast(looks.party.accent) != '#ffffff' else 'white' }}"

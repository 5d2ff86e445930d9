# A `title` and `words` in the sky of a landscape of `tint`, at any size.
let:
  unit: "{{ [(width * height / 5544) ** 0.5, width / 50, height / 42] | min }}"
  night: "{{ tone(tint, 0.08) }}"

elements:
  - use: picture/scene
    let: {seed: "{{ title }}", emblem: "", is_dusk: "{{ true }}"}
  - use: looks/title
    let:
      area: "{{ [width * 0.1, height * 0.07, width * 0.8, height * (0.48 if width > height else 0.42)] }}"
      title_size: "{{ (30 if width > 2 * height else 21) * unit }}"

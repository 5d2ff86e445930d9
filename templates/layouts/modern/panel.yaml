# A `title` and `words` on `tint`, with a field of tiles, at any size.
let:
  unit: "{{ [(width * height / 5544) ** 0.5, width / 50, height / 42] | min }}"
  inset: "{{ 5 * unit }}"
  is_wide: "{{ width > height * 1.15 }}"
  field: "{{ [(height - 2 * inset) / 2 * [(width * 0.8 / (height - 2 * inset)) | int, 1] | max, height - 2 * inset] if is_wide else [width - 2 * inset, [width - 2 * inset, height * 0.62] | min] }}"

elements:
  - {rect: [0, 0, width, height], fill: "{{ tint }}", low: hide}
  - use: modern/tiles
    at: [inset, inset]
    let: {width: "{{ field[0] }}", height: "{{ field[1] }}", tile: "{{ field[1] / (2 if is_wide else 3) }}", seed: "{{ title }}", tint: "{{ tone(tint, 0.42) }}"}
  - use: looks/title
    let:
      left: "{{ 2 * inset + field[0] if is_wide else inset }}"
      top: "{{ inset if is_wide else inset + field[1] + 2 * unit }}"
      area: [left, top, width - inset - left, height - inset - top]
      title_size: "{{ (30 if width > 2 * height else 19) * unit }}"
      letters: "{{ contrast(tint) }}"

# Quarter circles, leaves and triangles in shades of `tint`. `seed` picks them, and `tile` is about their size.
let:
  rows: "{{ [(height / tile) | round, 1] | max }}"
  side: "{{ [height / rows, tile * 0.6] | max }}"
  columns: "{{ (width / side + 0.95) | int }}"
  pale: "{{ mix(tint, 'white', 0.84) }}"
  soft: "{{ mix(tint, 'white', 0.42) }}"
  dark: "{{ mix(tint, '#10131c', 0.52) }}"
  pairs: "{{ [[pale, tint], [dark, soft], [soft, pale], [pale, dark], [dark, looks.modern.accent], [soft, dark], [dark, pale], [pale, soft]] }}"
  shapes:
    - M -1 -1 H 1 A 2 2 0 0 1 -1 1 Z
    - M -1 1 A 2 2 0 0 1 1 -1 A 2 2 0 0 1 -1 1 Z
    - M -1 -1 H 1 L -1 1 Z
    - M -1 -1 A 1 1 0 0 0 1 -1 Z M -1 0 A 1 1 0 0 0 1 0 Z
    - M -0.62 0 A 0.62 0.62 0 0 1 0.62 0 A 0.62 0.62 0 0 1 -0.62 0 Z
    - M -1 -1 H 1 A 2 2 0 0 1 -1 1 Z M -1 -1 V 0 A 1 1 0 0 0 0 -1 Z

elements:
  - clip: [0, 0, width, height]
    group:
      - for: place in range(rows * columns)
        let: {own: "{{ seed ~ place }}", pair: "{{ pick(pairs, own) }}"}
        at: [width / 2 + (place % columns + 0.5 - columns / 2) * side, (place // columns + 0.5) * side]
        scale: side / 2
        group:
          - {rect: [-1.01, -1.01, 2.02, 2.02], fill: "{{ pair[0] }}", low: hide}
          - {path: "{{ pick(shapes, own ~ 's') }}", scale: 1.008, rotate: "pick([0, 90, 180, 270], own ~ 't')", fill: "{{ pair[1] }}", line: 0.4 / side}

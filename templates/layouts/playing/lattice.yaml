# Crossing lines of `tint`, `step` mm apart, which look the same either way up.
let:
  count: "{{ ((width + height) / 2 / step) | int }}"

elements:
  - clip: [0, 0, width, height]
    low: hide
    group:
      - for: flip in [1, -1]
        path: "M {{ -count * step - height / 2 }} {{ -height / 2 }} {% for _ in range(2 * count + 1) %}l {{ height }} {{ height }} m {{ step - height }} {{ -height }} {% endfor %}"
        at: [width / 2, height / 2]
        scale: [flip, 1]
        stroke: "{{ tint }}"
        line: step * 0.07

# Rays of `tint` from the middle, which reach past any bleed.
elements:
  - clip: [0, 0, width, height]
    low: hide
    group:
      - path: "{% for turn in range(8, 368, 30) %}M 0 0 L {{ cos(turn) * 100 }} {{ sin(turn) * 100 }} L {{ cos(turn + 14) * 100 }} {{ sin(turn + 14) * 100 }} Z {% endfor %}"
        at: [width / 2, height / 2]
        scale: (width + height) / 100
        fill: "{{ tint }}"

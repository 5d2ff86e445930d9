# `view` is the box in which to paint a scene that fills `width` by `foot`.
# A scene of another shape is another scene. So it keeps one shape and is cropped, as the words take more room or less.
let:
  foot: "{{ height }}"
  is_upright: "{{ width < foot * 0.85 }}"      # too narrow to crop
  shape: "{{ 2.305 if emblem else 1.355 }}"    # an emblem needs the whole height, so only the sides are cropped
  view_width: "{{ width if is_upright else [width, foot * shape] | max }}"
  view_height: "{{ foot if is_upright or emblem else view_width / shape }}"
  view: "{{ [(width - view_width) / 2, (foot - view_height) * 0.8, view_width, view_height] }}"

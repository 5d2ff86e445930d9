# The game's own landscape, from `backdrop` in its theme.
let:
  window: [0, 0, "{{ width }}", "{{ height }}"]
  emblem: "{{ theme.backdrop.emblem }}"
  seed: "{{ theme.backdrop.emblem }}"

elements:
  - scene: "{{ seed }}"
    box: window
    sky: "{{ theme.backdrop.sky }}"
    light: "{{ theme.backdrop.light }}"
    shade: "{{ theme.backdrop.shade }}"
    land: "{{ theme.backdrop.land }}"
    emblem: "{{ emblem }}"
    colour: [white, "#ffe9a8", "#d99a32"]

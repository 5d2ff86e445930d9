# Open country at dawn or dusk, under a sky of `tint`. `seed` picks it.
extends: looks/view
let:
  is_cropped: "{{ false }}"
  lands:
    - [mountains, mountains, hills, pines]
    - [clouds, mountains, waves, waves]
    - [hills, hills, grove, grass]
    - [clouds, spires, hills, rocks]
    - [mountains, pines, pines]
  is_dusk: "{{ false }}"      # the sky is then dark enough for white type
  horizon: "{{ pick(['#ffd9a0', '#ffc2a8', '#fff0c8', '#ffcf87'], seed ~ 'h') }}"

elements:
  - scene: "{{ seed }}"
    box: "view if is_cropped else [0, 0, width, height]"
    sky: "{{ [tone(tint, 0.12), tone(tint, 0.22), tone(tint, 0.36), horizon] if is_dusk else [tone(tint, 0.3, -14), mix(tone(tint, 0.58, 10), horizon, 0.25), horizon] }}"
    light: "#fffbe8"
    shade: "{{ night }}"
    land: "{{ ['hills', 'hills', 'grass'] if is_dusk and width > height else pick(lands, seed) }}"
    emblem: "{{ emblem }}"
    colour: [white, white, "{{ horizon }}"]

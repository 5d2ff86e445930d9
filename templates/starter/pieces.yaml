# Tokens, tiles and anything else to cut out.
- name: Light
  name_fr: Lumière
  copies: 24
  size: 18 x 18             # mm
  cut: circle
  colour: "#f6c945"
  icon: lantern-flame

- name: Three lights
  name_fr: Trois lumières
  copies: 6
  size: 24 x 24
  cut: circle
  colour: "#e8912d"
  icon: lantern-flame
  text: "3"

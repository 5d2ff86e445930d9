
board:
  size: 330 x 230
  areas:
    - {box: [20, 40, 130, 170], text: Open water, text_fr: Pleine mer}
    - {box: [180, 40, 130, 170], text: The quay, text_fr: Le quai}
box:
  layout: box
  text: "[= count(deck('harbour').total, 'card')] for a stormy night."
  text_fr: "[= count(deck('harbour').total, 'une carte')] pour une nuit d’orage."
rulebook: rulebook.yaml
house_rules: house.yaml
house: [short-game]

# A card's own picture, or else a scene seeded by its name. Give it `window` (a box) and `look` (a palette).
elements:
  - if: card.art
    picture: "{{ card.art }}"
    box: window
  - if: not card.art
    scene: "{{ card.name }}"
    box: window
    sky: "{{ look.sky }}"
    light: "{{ look.light }}"
    shade: "{{ look.shade }}"
    land: "{{ look.land }}"
    emblem: "{{ card.emblem or look.symbol }}"
    colour: "{{ look.metal }}"

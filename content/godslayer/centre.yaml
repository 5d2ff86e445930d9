- name: Wind Tyrant
  copies: 3
  type: monster
  cost: 5
  emblem: wyvern
  effects:
    honour: 3
    runes: 3

# yaml-language-server: $schema=../../docs/schemas/cards.json
- name: Apprentice
  copies: 32
  type: hero
  points: 0
  emblem: candle
  effects:
    runes: 1
  flavour: Every archmage began by sweeping the floor.

- name: Militia
  copies: 8
  type: hero
  points: 0
  emblem: trident
  effects:
    strength: 1
  flavour: Farmers yesterday. Farmers again, with luck.

# yaml-language-server: $schema=../../docs/schemas/cards.json
- name: Mystic
  copies: 30
  type: hero
  cost: 3
  points: 1
  emblem: crystal-ball
  effects:
    runes: 2
  flavour: She saw you coming, and has the bill ready.

- name: Heavy Infantry
  copies: 29
  type: hero
  cost: 2
  points: 1
  emblem: knight-helmet
  effects:
    strength: 2
  flavour: Slow to arrive. Slower to leave.

- name: Cultist
  type: monster
  cost: 2
  emblem: cloak-and-dagger
  effects:
    honour: 1
  flavour: Under the hood there is always another hood.

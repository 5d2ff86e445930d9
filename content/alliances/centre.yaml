- name: Spiteful Sentry
  type: hero
  faction: Void
  cost: 3
  points: 1
  emblem: cracked-helm
  effects:
    strength: 2

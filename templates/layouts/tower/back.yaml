extends: parts/medallion-back
let:
  is_god: "{{ deck.name == 'gods' }}"
  word: "{{ say('tower.god' if is_god else 'tower.guild') }}"
  emblem: "{{ 'crown' if is_god else 'tower' }}"
  ground: "{{ '#4a2078' if is_god else theme.colour }}"
  sky: "{{ ['#2a0f52', '#8a3fc6', '#ffd9a8'] if is_god else theme.backdrop.sky }}"
  shade: "{{ theme.backdrop.shade }}"
  land: "{{ ['clouds', 'temples', 'clouds'] if is_god else ['mountains', 'hills', 'pines'] }}"

# yaml-language-server: $schema=../../docs/schemas/game.json
title: Alliances
tagline: Two against two, under one Banner.
extends: godslayer      # its cards, rules, phrases and look all carry over

decks:
  - name: centre
    cards: centre.yaml
    layout: godslayer/card
    back: godslayer/back
    defaults: {set_symbol: rings}     # so that these can be sorted out again

pieces: pieces.yaml
box:
  layout: painted-box
  sleeved: yes
  spare: 3              # mm of depth for the pieces
  text: |
    Share a turn, share the honour, and raise Banners that neither of you could pay for alone.
    **Teams of [= team] · needs Godslayer**

icons:
  rings:
    path: >-
      M 0 50 A 32 32 0 0 1 64 50 A 32 32 0 0 1 0 50 Z M 11 50 A 21 21 0 0 0 53 50 A 21 21 0 0 0 11 50 Z
      M 36 50 A 32 32 0 0 1 100 50 A 32 32 0 0 1 36 50 Z M 47 50 A 21 21 0 0 0 89 50 A 21 21 0 0 0 47 50 Z
theme:
  colour: "#123c44"
  backdrop:
    sky: ["#0a2233", "#1f7a80", "#ffd98a"]
    light: "#fff3c8"
    shade: "#06151d"
    land: [mountains, castle, grass]
    emblem: two-dragons

phrases: phrases.yaml
rules: rules.yaml
rulebook: rulebook.yaml
house_rules: house.yaml
house: []               # house rules that are always on, such as [shared-win, pool=90]

referee:
  team_size: 2

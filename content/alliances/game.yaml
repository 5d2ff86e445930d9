title: Alliances
tagline: Two against two, under one Banner.
extends: godslayer      # its cards, rules, phrases and look all carry over

decks:
  - name: centre
    cards: centre.yaml
    layout: godslayer/card
    back: godslayer/back
    defaults: {set_symbol: double-team}     # so that these can be sorted out again

pieces: pieces.yaml
box:
  layout: painted-box
  text: |
    Share a turn, share the honour, and raise Banners that neither of you could pay for alone.
    **Teams of two · needs Godslayer**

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

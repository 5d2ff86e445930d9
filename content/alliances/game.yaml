title: Alliances
tagline: Two against two, under one Banner.
extends: godslayer      # its cards, rules, phrases and look all carry over

decks:
  - name: centre
    cards: centre.yaml

phrases: phrases.yaml
rules: rules.yaml
house_rules: house.yaml
house: []               # house rules that are always on, such as [shared-win, pool=90]

referee:
  team_size: 2

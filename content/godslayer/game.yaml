title: Godslayer
tagline: Recruit heroes. Raise constructs. Slay monsters.

decks:
  - name: starter       # dealt out equally to the most players that the box seats
    cards: starter.yaml
  - name: supply        # the side piles
    cards: supply.yaml
  - name: centre
    cards: centre.yaml

phrases: phrases.yaml
rules: rules.yaml
house_rules: house.yaml
house: []               # house rules that are always on, such as [shared-win, pool=45]

referee:
  engine: godslayer
  players: [2, 4]       # fewest and most sides
  team_size: 1
  pool_per_player: 30
  hand_size: 5
  line_size: 6

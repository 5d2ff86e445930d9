title: Tower
tagline: Race your guild to the Promised Land.

decks:
  - name: guilds
    cards: guilds.yaml
    defaults: {type: guild}
  - name: gods
    cards: gods.yaml
    defaults: {type: god, copies: 3}

board: board.yaml
rules: rules.yaml
house_rules: house.yaml
house: []               # house rules that are always on, such as [exact-roll, time-limit=15:00]

referee:
  engine: tower
  players: [2, 2]       # fewest and most sides
  time_limit: "20:00"
  units: 8
  move_die: 4
  fight_die: 4
  god_die: 6

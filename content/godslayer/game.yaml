# yaml-language-server: $schema=../../docs/schemas/game.json
title: Godslayer
tagline: Recruit heroes. Raise constructs. Slay monsters.

decks:
  - name: starter       # dealt out equally to the most players that the box seats
    cards: starter.yaml
    layout: godslayer/card
    back: godslayer/back
  - name: supply        # the side piles
    cards: supply.yaml
    layout: godslayer/card
    back: godslayer/back
  - name: centre
    cards: centre.yaml
    layout: godslayer/card
    back: godslayer/back

board: mat.yaml
pieces: pieces.yaml
box:
  layout: painted-box
  sleeved: yes
  copies: 2             # one for the centre deck, and one for the rest
  spare: 6              # mm of depth for the pieces
  text: |
    Monsters are loose in Vigil. Begin with [= spell(deck_size)] humble cards, build the deck that beats them, and take the honour.
    **[= players], or alone**

theme: theme.yaml
icons:
  rune: {path: M 50 8 L 96 91 L 4 91 Z, colour: "#a4a9b0", outline: "#33363c"}
  strength:
    path: M 99 1 L 93 20 L 42 70 L 57 81 L 48 90 L 31 77 L 19 89 L 18 96 L 3 97 L 4 82 L 11 81 L 23 69 L 10 52 L 19 43 L 30 58 L 80 7 Z
    colour: "#e02424"
    outline: "#5e0808"
  honour:
    path: M 50 3 L 63.5 34 L 99 38 L 72.5 61 L 80.5 96 L 50 78 L 19.5 96 L 27.5 61 L 1 38 L 36.5 34 Z
    colour: "#f7c531"
    outline: "#5c3d05"
  eye:
    path: >-
      M 0 50 Q 50 -12 100 50 Q 50 112 0 50 Z M 27 50 A 23 23 0 0 0 73 50 A 23 23 0 0 0 27 50 Z
      M 36 50 A 14 14 0 0 1 64 50 A 14 14 0 0 1 36 50 Z

phrases: phrases.yaml
rules: rules.yaml
rulebook: rulebook.yaml
house_rules: house.yaml
house: []               # house rules that are always on, such as [shared-win, pool=45]

referee:
  engine: godslayer
  players: [2, 4]       # fewest and most sides
  team_size: 1
  pool_per_player: 30
  wins: highest
  tie_break: [later]    # the latest in turn order
  hand_size: 5
  line_size: 6
  solo_pools: [70, 50, 35]      # for playing alone, from the easiest level to the hardest
  rival_takes: 2

# yaml-language-server: $schema=../../docs/schemas/game.json
title: Tower
tagline: Race your guild to the Promised Land.

decks:
  - name: guilds
    cards: guilds.yaml
    layout: tower/guild
    back: tower/back
    defaults: {type: guild}
  - name: gods
    cards: gods.yaml
    layout: tower/god
    back: tower/back
    defaults: {type: god, copies: 3}

board: board.yaml
pieces: pieces.yaml
box:
  layout: painted-box
  sleeved: yes
  spare: 24             # mm of depth for the pieces
  text: |
    Once in a hundred years the doors open. Climb, stack and ambush your way to the top, where a god is waiting.
    **2 players · [= time]**

theme: theme.yaml
icons:
  crimson: {glyph: flame-symbol, colour: "#b3242a"}
  amber: {glyph: sun, colour: "#c98200"}
  jade: {glyph: leaf, colour: "#238a4c"}
  azure: {glyph: aquarius, colour: "#1a72c0"}
  violet: {path: M 62 4 A 47 47 0 1 0 96 66 A 39 39 0 0 1 62 4 Z, colour: "#7136a8"}
  silver: {glyph: lightning-bolt, colour: "#5d6773"}

rules: rules.yaml
rulebook: rulebook.yaml
house_rules: house.yaml
house: []               # house rules that are always on, such as [exact-roll, time-limit=15:00]

referee:
  engine: tower
  players: [2, 2]       # fewest and most sides
  time_limit: "20:00"
  wins: highest
  tie_break: [draw]
  units: 8
  move_die: 4
  fight_die: 4
  god_die: 6

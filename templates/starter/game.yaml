# Lanterns: a whole game in a few small files. Change anything, and 'pnp preview' shows it as you save.
title: Lanterns
tagline: Light the harbour before the storm comes in.

# The first is the one that the game is written in. 'pnp build --lang fr' prints the other, from each key that ends in
# _fr, from the .fr.yaml files and from locales/fr.yaml. For one language, delete this line and those.
languages: [en, fr]
title_fr: Lanternes
tagline_fr: Éclairez le port avant la tempête.

card_size: standard         # or poker, bridge, euro, mini, tarot, square, or 50 x 75

decks:
  - name: harbour
    name_fr: port
    cards: cards.yaml       # a .csv, .tsv or .xlsx file works here too
    layout: lantern         # layouts/lantern.yaml; remove this line for the plain built-in card

pieces: pieces.yaml
rules: rules.yaml
phrases: phrases.yaml

referee:
  script: play.py           # the rules that bots and phones play, once you have run 'referee trust' on this folder
  players: [2, 3]
  tie_break: [later]

theme:
  colour: "#1d2b4a"         # the backs; a colour code needs its quotes

# Your own [icons] for card text. Hundreds more are built in, such as [sword], [heart] and [coin].
icons:
  light: {glyph: lantern-flame, colour: "#c2610c"}

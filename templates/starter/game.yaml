# Lanterns: a whole game in five small files. Change anything, and 'pnp preview' shows it as you save.
title: Lanterns
tagline: Light the harbour before the storm comes in.

card_size: standard         # or poker, bridge, euro, mini, tarot, square, or 50 x 75

decks:
  - name: harbour
    cards: cards.yaml       # a .csv, .tsv or .xlsx file works here too
    layout: lantern         # layouts/lantern.yaml; remove this line for the plain built-in card

pieces: pieces.yaml
rules: rules.yaml

theme:
  colour: "#1d2b4a"         # the backs; a colour code needs its quotes

# Your own [icons] for card text. Hundreds more are built in, such as [sword], [heart] and [coin].
icons:
  light: {glyph: lantern-flame, colour: "#c2610c"}

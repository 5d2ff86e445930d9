# The rulebook numbers these for you. An id stays the same when the numbers move.
sections:
  - title: Setting up
    rules:
      - id: deal
        text: Two or three can play. Shuffle the cards, and give each player three cards and 2 [light].

  - title: Your turn
    rules:
      - id: play-a-card
        text: Play one card or discard one, then draw a card if any are left.
        rules:
          - id: pay-first
            text: To play a card, first pay the [light] shown at its top right.
          - id: mooring
            text: A ship moors in front of you, and stays. Any other card is discarded once played.

  - title: Winning
    rules:
      - id: most-stars
        text: The game ends when nobody has a card in hand. The most [star] on moored ships wins.
        see: [mooring]
      - id: ties
        text: If players tie, the one with more [light] wins. If they tie again, they share the win.

glossary:
  - term: Moor
    meaning: Do this once, when you play the ship.

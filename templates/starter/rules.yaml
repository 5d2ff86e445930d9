# The rulebook numbers these for you. An id stays the same when the numbers move. If you change a rule, change play.py too.
sections:
  - title: Setting up
    rules:
      - id: deal
        text: Two or three can play. Shuffle the cards, and give each player two cards. Lay three more face up as the quay.
      - id: first-lights
        text: Choose who starts. They take 2 [light], and each other player takes 3.

  - title: Your turn
    rules:
      - id: play-a-card
        text: If you have any cards, either play one, or discard one and take 1 [light].
        rules:
          - id: pay-first
            text: To play a card, first pay the [light] shown at its top right.
          - id: mooring
            text: A ship moors in front of you, and stays. Any other card is discarded once played.
      - id: take-a-card
        text: Then take a card from the quay into your hand, and replace it from the deck, for as long as cards are left.

  - title: Winning
    rules:
      - id: most-stars
        text: The game ends when nobody has a card in hand. Count the [star] on your moored ships, and one more for each [light] that you have. The most wins.
        see: [mooring]
      - id: ties
        text: If players tie, the one who is later in the turn order wins.

glossary:
  - term: Draw
    meaning: Take the top card of the deck into your hand, if there is one.
  - term: Moor
    meaning: Do this once, when you play the ship.

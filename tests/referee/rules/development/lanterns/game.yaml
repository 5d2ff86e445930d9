# An invented rulebook: passages under headings, with bold terms and no example questions.
title: Lanterns Below
decks: [{name: all, cards: [{name: Blank}]}]
rules:
  sections:
    - title: Overview
      rules:
        - id: p1
          text: >-
            Lanterns Below is a cooperative game for one to four explorers. Find the three **relics** and bring them
            back to the entrance before the last lantern goes out. You all win or lose together.
    - title: Preparation
      rules:
        - id: p2
          text: >-
            Place the entrance tile in the middle of the table with every pawn on it. Shuffle the cave tiles, then mix
            the three relic tiles into the bottom half of the stack.
        - id: p3
          text: >-
            Each explorer takes a character sheet, 5 **health** and two item cards. Set the oil marker to 12. The
            youngest player takes the first turn.
    - title: Your turn
      rules:
        - id: p4
          text: >-
            You have 3 **action points** to spend on moving, exploring, fighting and resting, in any order. Points that
            you do not use are lost. Afterwards, draw one danger card.
    - title: Moving
      rules:
        - id: p5
          text: >-
            For 1 point, go to an adjacent tile through an open passage. Diagonal steps are not allowed. Any number of
            explorers may share a tile.
        - id: p6
          text: >-
            Entering a **flooded** tile costs 2 points, and puts out a torch that you carry. You may not end your turn
            in water.
        - id: p7
          text: >-
            A **chasm** can be crossed only with a rope. Once laid, the rope stays there for everyone.
        - id: p8
          text: >-
            You cannot leave a tile that has a creature on it, unless you **flee**: lose 1 health and go back the way
            that you came.
    - title: Exploring
      rules:
        - id: p9
          text: >-
            For 1 point, draw the top cave tile and join it to an open passage of your own tile. Turn it as you like, so
            long as the passages meet. If it fits nowhere, put it under the stack and draw again.
        - id: p10
          text: >-
            When the stack is used up, no more exploring is possible. Passages that lead nowhere count as walls.
    - title: Combat
      rules:
        - id: p11
          text: >-
            To attack a creature on your tile, spend 1 point and roll two dice. If the total is at least its
            **toughness**, it is slain. Otherwise you suffer its damage.
        - id: p12
          text: >-
            Each other explorer on the tile adds 1 to your roll, and shares none of the harm. A double six always
            succeeds.
        - id: p13
          text: >-
            An explorer with no health left is **unconscious**. Lay the pawn down and drop any relic. They take no turns
            until a companion on the same tile spends 2 points to wake them with 1 health.
    - title: Resting
      rules:
        - id: p14
          text: >-
            Spend 2 points to regain 1 health, never above your starting amount. You cannot rest with a creature on your
            tile.
    - title: Items
      rules:
        - id: p15
          text: >-
            You may carry four items, and a relic counts as two. Using an item is free. Discard it afterwards unless it
            shows the anvil.
        - id: p16
          text: >-
            Explorers on the same tile may hand each other items and relics at any time, at no cost.
    - title: Danger cards
      rules:
        - id: p17
          text: >-
            **Cave-in.** Put a rubble token on the newest tile. Everyone there loses 2 health. Nobody may enter until
            the rubble is dug away, for 2 points from a neighbouring tile.
        - id: p18
          text: >-
            **Draught.** Lower the oil by 1, or by 2 if any explorer is alone on a tile.
        - id: p19
          text: >-
            **Stirring.** Every creature moves one tile towards the nearest explorer. If two are equally near, the
            active player decides.
        - id: p20
          text: >-
            When the danger deck is empty, shuffle the discards and from then on draw two cards each turn.
    - title: Winning and losing
      rules:
        - id: p21
          text: >-
            You win the moment that all three relics and every conscious explorer are at the entrance. You lose if the
            oil reaches 0, or if everybody is unconscious.
    - title: Table talk
      rules:
        - id: p22
          text: >-
            Discuss your plans freely, but the player whose turn it is has the final say. Nobody may look through the
            danger deck or the tile stack.
    - title: Difficulty
      rules:
        - id: p23
          text: >-
            For a gentler game start with 15 oil. Veterans should try 10, and leave out one rope.

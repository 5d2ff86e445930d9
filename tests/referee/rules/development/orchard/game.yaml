# An invented rulebook: passages under headings, with bold terms and no example questions.
title: Orchard Market
decks: [{name: all, cards: [{name: Blank}]}]
rules:
  sections:
    - title: Introduction
      rules:
        - id: p1
          text: >-
            Every autumn the growers of Plum Valley bring their fruit to town. You are one of them, with a rickety cart,
            a patch of land and a great deal of ambition. A game for 2 to 5 players, aged 10 and up, that takes about 45
            minutes.
        - id: p2
          text: >-
            Plant trees, pick fruit and fill the orders of the townsfolk. The grower with the most **prestige** after
            four seasons wins.
    - title: Components
      rules:
        - id: p3
          text: >-
            60 tree cards, 30 order cards, 12 weather cards, 5 carts, 80 fruit tokens (apples, pears, plums and
            cherries), 50 coins and 1 scarecrow.
    - title: Setting up
      rules:
        - id: p4
          text: >-
            Give each player a cart and 5 coins. Shuffle the tree cards and deal four to each player. Put the rest face
            down as the **nursery**, and turn three of them face up beside it.
        - id: p5
          text: >-
            Shuffle the order cards and lay out one more than there are players. This is the **market**. Keep the fruit
            and coins within reach.
        - id: p6
          text: >-
            Whoever last ate an apple takes the scarecrow and begins. Play passes to the left.
    - title: A season
      rules:
        - id: p7
          text: >-
            A season has three phases: Weather, Work and Evening. In the Work phase, players take one action at a time
            until everybody has passed.
        - id: p8
          text: >-
            **Weather.** Reveal the top weather card. Its effect applies to all players until the season is over. If it
            shows frost, every tree loses one fruit.
        - id: p9
          text: >-
            **Evening.** Each tree grows one fruit, up to the number in its basket. Fruit left in a cart spoils and
            returns to the supply. Then pass the scarecrow to the player with the least prestige.
    - title: Actions
      rules:
        - id: p10
          text: >-
            **Plant.** Pay the cost of a tree card in your hand and put it in your orchard, with one fruit on it. An
            orchard has room for six trees. To plant a seventh you must first fell one, and you get nothing back for it.
        - id: p11
          text: >-
            **Pick.** Move all the fruit from up to two of your trees into your cart. A cart holds eight fruit. Whatever
            does not fit stays on the tree.
        - id: p12
          text: >-
            **Deliver.** Return the fruit shown on an order in the market, and take the card. You gain its coins at once
            and its prestige at the end. The order is not replaced until Evening.
        - id: p13
          text: >-
            **Browse.** Take one face-up tree card or the top card of the nursery. You may never hold more than seven
            cards. Should the nursery be exhausted, shuffle the felled and discarded trees to form a new one.
        - id: p14
          text: >-
            **Haggle.** Offer any other player an exchange of fruit or coins. Cards cannot change hands, and promises
            are not binding. If they decline, you may take a different action.
        - id: p15
          text: >-
            **Pass.** You take no more actions this season. The first player to do so gains 2 coins.
    - title: Special trees
      rules:
        - id: p16
          text: >-
            A **grafted** tree bears two kinds of fruit. Choose which each time that it grows. It counts as both kinds
            for orders that ask for trees.
        - id: p17
          text: >-
            **Cherries** are wild: when you deliver, a cherry may stand in for any one other fruit. No more than two may
            be used that way in a single order.
        - id: p18
          text: >-
            The **beehive** takes up the space of a tree but bears nothing. The trees directly to its left and right
            grow an additional fruit. It is not harmed by frost.
    - title: Pests
      rules:
        - id: p19
          text: >-
            When a weather card shows a **crow**, each player who does not hold the scarecrow loses two fruit of their
            choice. Fruit in carts is safe.
        - id: p20
          text: >-
            A tree with **blight** is turned sideways and grows nothing. Spend an action and 1 coin to cure it. Blighted
            trees are still worth their prestige.
    - title: End of the game
      rules:
        - id: p21
          text: >-
            The game is over after the Evening of the fourth season. Add the prestige on your orders and trees, plus 1
            for every 3 coins. Cards in hand are worth nothing.
        - id: p22
          text: >-
            If the totals are equal, the grower with more trees wins. If they are still equal, they share the victory.
    - title: Playing alone
      rules:
        - id: p23
          text: >-
            Use the two-player set-up. After each of your actions, discard the leftmost order. Try to reach 40 prestige.
    - title: Questions
      rules:
        - id: p24
          text: >-
            Coins and the fruit in carts are open to view. Keep your tree cards and your completed orders to yourself.
        - id: p25
          text: >-
            The supply of tokens is not meant to be a limit. If it runs short, use anything handy.

# The booklet prints these rules and the referee quotes them, under the same numbers.
# basis: printed (the game's own rules say so), publisher (its FAQ or app does) or ours (our ruling).
# 'questions' are never printed: they teach 'referee ask' how players put things.
sections:
  - title: The aim
    rules:
      - id: most-honour
        text: Two to four warlords compete to save the kingdom of Vigil. Build your deck with heroes and constructs, and defeat monsters, to earn the most honour.
        basis: printed
        see: [final-scoring]
      - id: components
        text: "You need the table mat, 50 crystals and 200 cards: four starting decks of 10, 30 Mystics, 29 Heavy Infantry, 1 Cultist and a centre deck of 100."
        basis: printed
      - id: card-beats-rule
        text: When a card and a rule disagree, the card wins.
        basis: ours

  - title: Setting up
    rules:
      - id: always-available
        text: Put the Mystics, the Heavy Infantry and the Cultist in side piles. They are always available, the first two to buy and the Cultist to fight.
        basis: printed
        see: [cultist-stays]
        rules:
          - id: side-piles
            text: The side piles are not part of the centre line, so effects on the line do not touch them.
            basis: ours
          - id: side-pile-empty
            text: Mystics and Heavy Infantry can run out. Nobody can buy from an empty pile.
            basis: ours
            see: [banished-basics]
      - id: centre-line-setup
        text: Shuffle the centre deck and deal six cards face up to make the centre line. Leave room beside the deck for its discard pile, the Void.
        basis: printed
        see: [centre-row-refill]
      - id: honour-pool-size
        text: "Make a pool of crystals worth 30 honour for each player: 60 for two, 90 for three, 120 for four."
        basis: printed
        see: [crystal-values, game-end-trigger]
      - id: crystal-values
        text: A white crystal is worth 1 honour and a red crystal is worth 5. There are 25 of each.
        basis: printed
      - id: starting-deck
        text: Each player takes a starting deck of 10 cards, 8 Apprentices and 2 Militia. Shuffle it and draw a hand of five.
        basis: printed
      - id: first-player
        text: Pick the first player at random. Turns then go clockwise.
        basis: ours

  - title: Cards and resources
    rules:
      - id: runes-vs-strength
        text: Runes (grey triangles) buy heroes and constructs, and strength (red swords) defeats monsters. Neither can stand in for the other.
        basis: printed
        see: [resources-expire]
        rules:
          - id: pay-full-cost
            text: To buy or defeat a card you must pay its whole cost, from the runes or strength that you have left this turn.
            basis: printed
          - id: restricted-runes
            text: Runes that a card gives for one purpose, such as buying Mechana constructs, can pay for nothing else. They may be combined with your other runes.
            basis: ours
      - id: card-layout
        text: A card's cost, in runes or strength, is at its top right. The star at the bottom left of a hero or construct is the honour that it is worth at the end.
        basis: printed
        see: [final-scoring]
      - id: honour-from-pool
        text: Whenever a card or a reward gives you honour, take crystals from the pool. The stars on your cards never come out of the pool.
        basis: publisher
        see: [honour-beyond-pool]
      - id: faction-roles
        text: "Heroes and constructs come in four factions: Void gives strength and banishes from your hand or discard pile, and Mechana builds constructs that combine and are rich in honour. Lifebound cards combine for runes and honour, and Enlightened cards draw more cards and banish from the centre line."
        basis: printed
      - id: open-information
        text: Anyone may look at crystals, discard piles and the Void. Hands and the order of every deck are hidden.
        basis: ours

  - title: Your turn
    rules:
      - id: turn-steps
        text: "A turn has three steps: play cards and spend what they give, discard, then draw a new hand."
        basis: printed
        see: [play-cards-free, discard-hand-at-end, draw-five]
        rules:
          - id: own-turn-only
            text: You may play, buy and fight only on your own turn. On anyone else's, you act only when a card tells you to.
            basis: ours
      - id: play-cards-free
        text: Play cards from your hand to gain runes, strength, honour and other effects. Playing a card normally costs nothing, and you may play as many as you like.
        basis: printed
        rules:
          - id: may-is-optional
            text: Nobody has to play a card. Once you play one, an effect that says "may" is optional and the rest are compulsory.
            basis: ours
          - id: heroes-stay-until-end
            text: A hero that you play stays in front of you until the end of your turn.
            basis: printed
            see: [played-cards-not-reshuffled]
      - id: multiple-buys-and-fights
        text: Play, buy and fight in any order, and as many times in a turn as you can pay for.
        basis: publisher
        see: [pay-full-cost]
      - id: resources-expire
        text: Runes and strength last until the end of your turn, so keep count as you spend them. Whatever is left is then lost.
        basis: printed
      - id: discard-hand-at-end
        text: At the end of your turn, put the heroes that you played and every card left in your hand on your discard pile.
        basis: printed
        see: [constructs-stay]
      - id: draw-five
        text: After discarding, draw a new hand of five cards from your deck.
        basis: printed
        see: [reshuffle-own-deck]
      - id: reshuffle-own-deck
        text: Whenever you must draw or reveal a card and your deck is empty, shuffle your discard pile to make a new deck.
        basis: printed
        rules:
          - id: played-cards-not-reshuffled
            text: If you shuffle during your turn, the cards that you have played this turn stay out. They are not yet in your discard pile.
            basis: printed
          - id: nothing-to-draw
            text: Shuffle only when a card is needed. If your deck and discard pile are both empty, draw what there is and no more.
            basis: ours

  - title: Heroes and constructs
    rules:
      - id: bought-to-discard
        text: To buy a hero or construct, pay its cost in runes. It goes straight to your discard pile, and you play it once you have drawn it.
        basis: printed
        see: [centre-row-refill, always-available]
      - id: constructs-stay
        text: A construct that you play stays in play from turn to turn, and is not discarded with your other cards. It keeps giving the runes, strength or effect written on it.
        basis: printed
        see: [destroy-to-discard]
        rules:
          - id: construct-timing
            text: A construct works as soon as you play it, and once on each of your turns unless it says otherwise.
            basis: publisher

  - title: Monsters
    rules:
      - id: monsters-to-void
        text: To defeat a monster, name it and pay its cost in strength. It goes to the Void, never into your deck, and you take its reward.
        basis: printed
        see: [honour-from-pool]
        rules:
          - id: defeat-order
            text: First put the monster in the Void, then refill the centre line, then take the reward. Effects that the defeat triggers come last.
            basis: publisher
      - id: cultist-stays
        text: The Cultist is a monster that is always there to fight. When you defeat it, leave its card in place instead of putting it in the Void.
        basis: printed
        rules:
          - id: cultist-repeatable
            text: You may defeat the Cultist any number of times in a turn, paying its strength and taking its reward each time.
            basis: publisher

  - title: The centre line
    rules:
      - id: centre-row-refill
        text: When a card leaves the centre line, replace it at once, face up, from the centre deck, before any other effect. The line holds six cards whenever anyone makes a decision.
        basis: printed
        see: [defeat-order]
      - id: centre-deck-empty
        text: When the centre deck runs out, shuffle the Void to make a new centre deck.
        basis: printed
        rules:
          - id: short-line
            text: If the centre deck and the Void are both empty, play on with a short line.
            basis: ours

  - title: Banishing and destroying
    rules:
      - id: banish-to-void
        text: To banish a card, put it in the Void. It stays there, and does not come back to your discard pile at the end of the turn.
        basis: printed
        see: [banished-cards-dont-score, destroy-to-discard]
        rules:
          - id: banish-needs-effect
            text: You may banish a card only when an effect allows it, and only from the place that the effect names.
            basis: ours
          - id: banished-basics
            text: A banished Apprentice or Militia leaves the game, and a banished Mystic or Heavy Infantry returns to its pile. None of them ever enters the centre deck.
            basis: ours
          - id: no-banishing-played
            text: You cannot banish a card that you have played this turn. It is in neither your hand nor your discard pile.
            basis: ours
      - id: banish-from-hand-no-effect
        text: A card banished from your hand has not been played, so you get none of its effect.
        basis: printed
      - id: banish-monster-no-reward
        text: A card banished from the centre line gives you nothing. You get no effect from it and, if it is a monster, no reward.
        basis: printed
      - id: destroy-to-discard
        text: A destroyed card goes to its owner's discard pile, not to the Void. This mostly happens to an opponent's constructs.
        basis: printed
        rules:
          - id: controller-picks
            text: When a player must destroy one of their constructs, that player picks which.
            basis: publisher

  - title: The end of the game
    rules:
      - id: game-end-trigger
        text: When the pool of honour crystals runs out, the game ends with that round.
        basis: printed
        see: [final-scoring]
        rules:
          - id: finish-the-round
            text: Play on until everyone has had the same number of turns.
            basis: publisher
          - id: honour-beyond-pool
            text: Honour earned once the pool is empty is still paid in full, from the spare crystals.
            basis: publisher
      - id: no-time-limit
        text: There is no time limit. A clock, if you use one, only counts up.
        basis: printed
      - id: final-scoring
        text: Add your crystals to the stars on all the cards in your deck, hand and discard pile. The highest total wins.
        basis: printed
        see: [card-layout, tied-score]
        rules:
          - id: constructs-score
            text: Constructs that you have in play count too.
            basis: ours
          - id: banished-cards-dont-score
            text: Banished cards are no longer yours, and score nothing.
            basis: publisher
      - id: tied-score
        text: If players tie for the highest total, the one who is latest in turn order wins.
        basis: publisher

glossary:
  - term: Banish
    meaning: To send a card to the Void.
    also: [ban, trash, exile, scrap, purge, cull]
  - term: Buy
    meaning: To pay runes for a hero or construct. Also called acquire or recruit.
    also: [acquire, recruit, purchase, hire]
  - term: Centre deck
    meaning: The shared face-down deck that refills the centre line.
    also: [main deck, market deck, middle deck, portal deck, trade deck, central deck]
  - term: Centre line
    meaning: The six face-up cards that anyone may buy or fight. Also called the centre row.
    also: [centre row, middle row, market, trade row, shop, row, line-up, river]
  - term: Construct
    meaning: A card that stays in play from turn to turn.
    also: [artifact, artefact, permanent, building, equipment, enchantment]
  - term: Crystal
    meaning: "Honour that you have earned during play: white is 1 and red is 5."
    also: [gem, token, bead, chip, stone, jewel]
  - term: Defeat
    meaning: To pay strength for a monster and take its reward. Also called fight.
    also: [fight, kill, slay, beat, attack]
  - term: Destroy
    meaning: To put a card from play on its owner's discard pile.
    also: [smash, wreck, blow up]
  - term: Discard pile
    meaning: Your own face-up pile of used and newly bought cards.
    also: [graveyard, discards]
  - term: Faction
    meaning: Enlightened, Lifebound, Mechana or Void.
    also: [suit, clan, tribe]
  - term: Hero
    meaning: A card that gives its effect when played and is discarded at the end of the turn.
    also: [character, champion]
  - term: Honour
    meaning: Victory points, from crystals and from the stars on your cards.
    also: [victory points, points, vp, glory]
  - term: Monster
    meaning: A card that you defeat with strength. It never joins your deck.
    also: [beast, baddie, villain, creature, mob]
  - term: Pool
    meaning: The crystals that are still to be won. The game ends when it runs out.
    also: [bank, pot, stock]
  - term: Reward
    meaning: The honour and other effects that a monster gives when defeated.
    also: [loot, bounty, prize, payout, spoils]
  - term: Rune
    meaning: The resource that buys heroes and constructs, shown as a grey triangle.
    also: [money, coin, gold, mana, cash, currency, triangle]
  - term: Star
    meaning: The honour that a hero or construct is worth at the end of the game.
  - term: Strength
    meaning: The resource that defeats monsters, shown as red swords. Also called power.
    also: [power, sword, damage, combat, attack points]
  - term: The Void
    meaning: The shared pile of defeated and banished cards. One of the factions has the same name.

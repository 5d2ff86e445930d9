# These follow Godslayer's rules, and number on from them.
# basis: printed (the game's own rules say so), publisher (its FAQ or app does) or ours (our ruling).
# 'questions' are never printed: they teach 'referee ask' how players put things.
first_section: 10

sections:
  - title: Setting up Alliances
    rules:
      - id: alliances-setup
        text: Alliances cannot be played alone, so shuffle all 28 of its cards into the centre deck of a base game such as Godslayer. Before you start, form Alliances of two players each.
        basis: printed
        rules:
          - id: base-rules-hold
            text: Godslayer's rules hold wherever these say nothing.
            basis: ours
          - id: team-count
            text: Two to four Alliances may play, each of exactly two players. One box seats two Alliances; more need extra starting decks and crystals.
            basis: ours
      - id: central-pool
        text: All Alliances draw on one pool of 30 honour a player, which is 120 for two Alliances. Each Alliance keeps what it earns in one heap.
        basis: ours
        see: [shared-score, game-end-trigger]

  - title: Playing as an Alliance
    rules:
      - id: simultaneous-turn
        text: Allies take their turn together. They may play cards, buy cards and defeat monsters in any order during it.
        basis: printed
        rules:
          - id: one-action-at-a-time
            text: Take one action at a time, in the order that the allies choose, and refill the centre line after each. Both allies discard and draw together when the turn ends.
            basis: ours
      - id: shared-score
        text: Allies share the honour that they earn, and have one final score.
        basis: printed
        see: [alliance-final-score]
      - id: no-shared-resources
        text: Allies share nothing but honour and score, so each has their own deck, hand, runes and strength. You cannot pass cards to your ally, make resources for them or buy cards for them.
        basis: printed
        see: [banner-split-cost, sigil-of-nairi]
      - id: table-talk
        text: Allies may share any information and plan together.
        basis: printed
      - id: each-opponent-effects
        text: An effect on "each opponent" or "each player" applies to each ally separately. Corrosive Widow, for example, makes both players of an opposing Alliance destroy a construct.
        basis: printed
        rules:
          - id: ally-not-opponent
            text: Your ally is not your opponent. "Each player" includes both of you.
            basis: ours
          - id: widow-defeated
            text: Corrosive Widow takes effect when it is defeated. Banishing it does nothing.
            basis: ours
            see: [banish-monster-no-reward]

  - title: Banners
    rules:
      - id: banner-split-cost
        text: A Banner has two costs at the top of its card. One ally must pay one of them, and the other ally the other.
        basis: printed
        rules:
          - id: banner-payment
            text: Both costs are paid in runes in the same turn, and the allies choose who pays which. Each is paid whole, so 6 and 6 cannot be paid as 8 and 4.
            basis: ours
      - id: banner-enters-play
        text: A Banner goes straight into play when an Alliance buys it, and affects both allies.
        basis: printed
        rules:
          - id: banner-permanent
            text: A Banner stays in play for the rest of the game. Two copies of one Banner both work, and their effects add up.
            basis: ours
      - id: banner-not-construct
        text: Banners are not constructs, so effects that destroy constructs cannot destroy them.
        basis: printed
        rules:
          - id: banner-own-type
            text: A Banner never counts as a hero or a construct for any effect. While it is in the centre line it can be banished like any other card.
            basis: ours

  - title: Ally Unite
    rules:
      - id: ally-unite-condition
        text: On the turn that you play a hero with Ally Unite, you gain its Ally Unite effect if your ally plays a hero of the same faction.
        basis: printed
        see: [ally-unite-timing]
        rules:
          - id: ally-unite-heroes-only
            text: Only a hero that your ally plays this turn counts. Constructs, Banners and your own heroes do not.
            basis: ours
          - id: ally-unite-once
            text: Each card played gives its Ally Unite effect once, however many heroes match. Two allies' Ally Unite heroes of one faction trigger each other.
            basis: ours
      - id: ally-unite-timing
        text: Your ally's hero may be played before or after yours in the same turn. If it comes later, you gain the Ally Unite effect at that moment.
        basis: printed
        see: [spiteful-sentry]

  - title: Particular cards
    rules:
      - id: spiteful-sentry
        text: Spiteful Sentry gives you 2 strength, and 2 more if your ally plays a Void hero in the same turn.
        basis: printed
        see: [ally-unite-condition, chosen-figures]
      - id: sigil-of-the-eye
        text: Sigil of the Eye is an Enlightened Banner that costs 6 and 6. Each player in its Alliance may draw one extra card at the end of each turn.
        basis: printed
        see: [chosen-figures]
        rules:
          - id: eye-own-turns
            text: The extra card comes on your own Alliance's turns only, starting with the turn in which you buy the Banner.
            basis: ours
      - id: sigil-of-nairi
        text: With Sigil of Nairi, whenever you buy a card you choose whether it goes to your discard pile or your ally's.
        basis: printed
        see: [chosen-figures]
        rules:
          - id: nairi-buyer-pays
            text: The buyer still pays the whole cost of a card bought for an ally. A Banner still goes straight into play.
            basis: ours
      - id: ronin-templar
        text: If you use Ronin Templar to defeat a monster in the centre line, put it in your ally's hand after they draw at the end of the turn. They hold it on top of their normal hand.
        basis: printed
        see: [chosen-figures]
        rules:
          - id: ronin-changes-owner
            text: Ronin Templar passes to your ally only after defeating a monster in the centre line, never the Cultist. From then on it is your ally's card.
            basis: ours
      - id: tormented-blacksmith
        text: After you play Tormented Blacksmith, if your ally defeats a monster in the centre line that turn, you gain its reward too. That means both its honour and everything in its text.
        basis: printed
        see: [chosen-figures]
        rules:
          - id: blacksmith-later-kills
            text: Tormented Blacksmith copies every centre-line monster that your ally defeats later in the turn, and none from earlier. Both payouts of honour come from the pool.
            basis: ours
      - id: chosen-figures
        text: Any cost, star, faction or other detail of these five cards that the rules above do not give is our own choice. A retail copy may differ.
        basis: ours

  - title: The end of an Alliances game
    rules:
      - id: alliance-final-score
        text: When the pool runs out, finish the round. An Alliance scores its crystals, the stars on both allies' cards, and the star of each of its Banners once.
        basis: ours
        see: [shared-score, final-scoring]
      - id: tied-alliances
        text: If Alliances tie for the highest total, the one that is latest in turn order wins.
        basis: ours

glossary:
  - term: Alliance
    meaning: A team of two players who share a turn, their honour and a score.
    also: [team, partnership, pair, duo]
  - term: Ally
    meaning: The other player in your Alliance.
    also: [partner, teammate, team mate, buddy, mate]
  - term: Ally Unite
    meaning: A bonus on a hero, gained if your ally plays a hero of the same faction in the same turn.
  - term: Banner
    meaning: A card with two costs, one for each ally, that goes straight into play and helps both.
    also: [flag, standard]

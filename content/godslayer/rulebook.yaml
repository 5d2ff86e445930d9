# yaml-language-server: $schema=../../docs/schemas/rulebook.json
# The teaching part of the booklet. Its components, numbered rules, house rules and glossary come from the other files.
facts: ["[= players], or alone", Teenagers and up, An unofficial fan edition]
story: >-
  Monsters are loose in the kingdom of Vigil, and you are one of the warlords who mean to save it.
  You begin with [= spell(deck_size)] apprentices and farmhands. With luck and a cool head, you will end with an army.

chapters:
  - title: The game in a minute
    blocks:
      - >-
        Everyone starts with the same small deck. The cards that you play give you **runes** [rune] and
        **strength** [strength]. Runes buy better cards for your deck. Strength defeats monsters, which pay
        **honour** [honour] in crystals from a shared pool.
      - >-
        When the pool runs dry, you add your crystals to the stars printed on your cards, and **the most honour
        wins**.
      - small: The next pages teach you all that you need. The numbers in brackets lead to the full rules.

  - title: Setting up
    blocks:
      - wide: yes
        keep: yes
        height: 92
        pictures:
          - show:
              - {name: board, corner: [0, 0]}
              - {back: Apprentice, copies: 4, corner: "board.places[0].at"}
              - {name: Mystic, copies: 3, corner: "board.places[2].at"}
              - {name: Heavy Infantry, copies: 3, corner: "board.places[3].at"}
              - {name: Cultist, corner: "board.places[4].at"}
              - {name: Library Cat, corner: [88, 130]}
              - {name: Wind Tyrant, corner: [155, 130], if: referee.line_size > 1}
              - {name: The Grand Design, corner: [222, 130], if: referee.line_size > 2}
              - {name: Bramble Fox, corner: [289, 130], if: referee.line_size > 3}
              - {name: Mistake of Creation, corner: [356, 130], if: referee.line_size > 4}
              - {name: Belfry Lurker, corner: [423, 130], if: referee.line_size > 5}
              - {name: Avatar Golem, corner: [490, 130], if: referee.line_size > 6}
              - {name: Corrosive Widow, corner: [557, 130], if: referee.line_size > 7}
              - {name: White crystal, at: [108, 66], turn: 20}
              - {name: White crystal, at: [126, 58], turn: -10}
              - {name: Red crystal, at: [127, 76], turn: 35}
              - {name: Red crystal, at: [146, 58], turn: -25}
              - {name: White crystal, at: [146, 76], turn: 10}
              - {name: Red crystal, at: [110, 84], turn: 15}
              - {back: Apprentice, copies: 3, corner: ["board.size[0] + 12", 16]}
              - {name: Militia, corner: ["board.size[0] + 8", 122], turn: -6}
              - {name: Apprentice, copies: 4, corner: ["board.size[0] + 18", 136]}
              - {mark: 1, at: [352, 10]}
              - {mark: 2, at: [74, 16]}
              - {mark: 3, at: [84, 128]}
              - {mark: 4, at: [98, 46]}
              - {mark: 5, at: ["board.size[0] + 42", 114]}
      - steps:
          - >-
            **Side piles.** Lay out the mat. Put the Mystics, the Heavy Infantry and the Cultist face up in their
            places ([rule:always-available]).
          - >-
            **Centre deck.** Set the Apprentices and Militia aside. Shuffle all the other cards and put them face
            down. The Void, below them, starts empty. **For a first game,** use only those with a [sprout] at the bottom
            right ([rule:first-game-deck]).
          - "**Centre line.** Deal [= line] from the centre deck, face up ([rule:centre-line-setup])."
          - >-
            **Honour pool.** Count out [= pool][honour] [= pool_for]. A white crystal is [= white.value] and a red one
            is [= red.value]. Keep the rest nearby as spares, with the gold ones of [= gold.value] ([rule:honour-pool-size]).
          - >-
            **Your deck.** Take [= starting_deck]. Shuffle them, and draw [= spell(referee.hand_size)]
            ([rule:starting-deck]).
          - "**First player.** Pick one at random, to keep the first-player marker. Play goes clockwise."

  - title: Reading a card
    blocks:
      - wide: yes
        keep: yes
        height: 70
        pictures:
          - show:
              - {name: Avatar Golem, corner: [0, 0]}
              - {mark: 1, at: [68, 9], to: [58, 10]}
              - {mark: 2, at: [-5, 55], to: [8, 55]}
              - {mark: 3, at: [68, 66], to: [57, 66]}
              - {mark: 4, at: [-5, 80], to: [4, 80]}
            caption: "**A hero** works once, and is discarded when your turn ends."
          - show:
              - {name: The Grand Design, corner: [0, 0]}
              - {mark: 1, at: [68, 9], to: [58, 10]}
              - {mark: 4, at: [-5, 80], to: [4, 80]}
            caption: "**A construct** stays in play, and works on every turn of yours."
          - show:
              - {name: Mistake of Creation, corner: [0, 0]}
              - {mark: 5, at: [68, 9], to: [60, 9]}
              - {mark: 6, at: [-5, 64], to: [6, 64]}
            caption: "**A monster** is defeated for its reward. It never joins your deck."
      - steps:
          - "**Cost** in [rune] runes, paid once, when you buy it."
          - "**Faction and type.** Some effects ask for these."
          - "**Effect:** what you get when you play it."
          - "**Star:** the [honour] that it is worth at the end."
          - "**Cost** in [strength] strength to defeat it."
          - "**Reward,** which you take at once."
      - wide: yes
        tip: >-
          **Honour now, and honour later.** A [honour] in a card's text is paid at once, in crystals from the pool. The
          star in its corner is counted only when the game ends ([rule:honour-from-pool]).

  - title: Your turn
    blocks:
      - {subheading: "Play, buy and fight", label: 1}
      - Do these in any order, and as often as you can pay ([rule:multiple-buys-and-fights]).
      - bullets:
          - "**Play** a card from your hand. It costs nothing. Put it in front of you and take what it gives."
          - >-
            **Buy** a hero or construct from the centre line or a side pile, with [rune] runes. It goes to your discard
            pile, and comes round after your next shuffle ([rule:bought-to-discard]).
          - >-
            **Defeat** a monster with [strength] strength. Put it in the Void and take its reward. The Cultist is
            always there to fight, and never leaves ([rule:cultist-stays]).
      - Whenever a card leaves the centre line, **replace it at once**, before anything else ([rule:centre-row-refill]).
      - >-
        **Finish each card before you do anything else** ([rule:finish-effect-first]). Only a Trade, an Overload, a Hunt
        and a “Once a turn” with no “when” wait until you want them ([rule:once-a-turn]).
      - {subheading: Discard, label: 2}
      - >-
        Take any honour for Truce, and then for Last Stand ([rule:end-of-turn]). Discard the heroes that you played and
        whatever is left in your hand. Constructs in play stay. Unspent runes and strength are lost
        ([rule:resources-expire]).
      - {subheading: Draw, label: 3}
      - >-
        Draw [= hand]. Whenever you need a card and your deck is empty, shuffle your discard pile to make a new one
        ([rule:reshuffle-own-deck]).
      - tip: >-
          **Banish or destroy?** A *banished* card is gone from your deck for good, which is just what you want for a
          weak one ([rule:banish-to-void]). A *destroyed* construct only goes to its owner's discard pile
          ([rule:destroy-to-discard]).

  - title: A turn, card by card
    let:
      golem: card('Avatar Golem')
      design: card('The Grand Design')
      mistake: card('Mistake of Creation')
      infantry: card('Heavy Infantry')
      strength: golem.effects.strength + infantry.effects.strength
      runes: 2 * card('Apprentice').effects.runes + card('Mystic').effects.runes
      design_runes: design.effects.each_turn.runes_for['Mechana constructs']
    needs:              # if an edit makes one of these false, 'pnp check' says so
      - referee.hand_size >= 5
      - golem.effects | sort == ['honour_per_faction', 'strength']
      - mistake.effects | sort == ['banish_discard', 'banish_line', 'honour']
      - infantry.effects | list == ['strength']
      - card('Apprentice').effects | list == ['runes']
      - card('Mystic').effects | list == ['runes']
      - design.effects | length == 1 and design.effects.each_turn | length == 1 and design_runes
      - design.faction and design.type | lower == 'construct'
      - strength >= mistake.cost
      - runes >= 2 * infantry.cost
    blocks:
      - wide: yes
        keep: yes
        text: >-
          South has The Grand Design in play from an earlier turn, and holds Avatar Golem, Heavy Infantry, a Mystic
          and two Apprentices[= ', among other cards' if referee.hand_size > 5 else ''].
      - wide: yes
        keep: yes
        height: 46
        pictures:
          - mark: 1
            show: [The Grand Design, Avatar Golem]
            caption: South plays **Avatar Golem** and gains [= golem.effects.strength][strength]. It also pays [= golem.effects.honour_per_faction][honour], as there is one faction among South's constructs.
          - mark: 2
            show: [Heavy Infantry]
            caption: "**Heavy Infantry** adds [= infantry.effects.strength][strength]. That makes [= strength][strength] to spend this turn."
          - mark: 3
            show: [Mistake of Creation]
            caption: >-
              [= 'All' if strength == mistake.cost else 'Of that,'] [= mistake.cost][strength] defeat
              **Mistake of Creation**. South refills the line, then takes [= mistake.effects.honour][honour] from the pool.
      - wide: yes
        height: 46
        pictures:
          - mark: 4
            show: [Apprentice, Wind Tyrant]
            caption: The reward lets South banish an **Apprentice** from the discard pile, and **Wind Tyrant** from the line, which pays nothing.
          - mark: 5
            show: [Apprentice, Apprentice, Mystic]
            caption: Two **Apprentices** and the **Mystic** give [= runes][rune]. The Grand Design's own [= design_runes][rune] are for Mechana constructs only.
          - mark: 6
            show: [Heavy Infantry, Heavy Infantry]
            caption: >-
              South buys two **Heavy Infantry** at [= infantry.cost][rune] each, discards, and draws
              [= spell(referee.hand_size)]. The turn has earned
              **[= golem.effects.honour_per_faction + mistake.effects.honour]**[honour].

  - title: Winning
    blocks:
      - >-
        When the last crystal leaves the pool, **finish the round**: stop when the turn would come back to the
        first-player marker. Honour is still paid in full, from the spares ([rule:honour-beyond-pool]).
      - >-
        Add your crystals to the stars on every card that you own. **The highest total wins**, and
        [= 'players who tie share the win' if house.shared_win else
        'a tie goes to the player who is later in turn order' if 'later' in referee.tie_break else 'on a tie ' ~ on_a_tie]
        ([rule:final-scoring], [rule:tied-score]).

  - title: Crystals and banished cards
    blocks:
      - wide: yes
        height: 34
        pictures:
          - show:
              - {name: White crystal, copies: 5, at: [0, 0]}
              - {at: [14, 0], arrow: [32, 0]}
              - {name: Red crystal, at: [43, 0]}
              - {label: " ", size: 10 x 40, at: [20, 0]}
            caption: >-
              **Make change** at any time: swap crystals for the same value from the pool or the spares. If both run
              out, write the rest down ([rule:making-change]).
          - show:
              - {name: The Empty Helm, corner: [0, 0]}
              - {name: Red crystal, scale: 1.5, at: [82, 30]}
              - {name: White crystal, scale: 1.5, at: [82, 58]}
            caption: >-
              **Defiance** pays if any opponent's crystals are worth more than yours as you play the hero. Stars do not
              count, so play it before you fight ([rule:defiance]).
          - show: [Apprentice, Militia]
            caption: >-
              **A banished Apprentice or Militia** goes back in the box, and a Mystic or Heavy Infantry to its pile.
              Only centre cards go to the Void ([rule:banished-basics]).

  - title: The four factions
    blocks:
      - wide: yes
        keep: yes
        text: Buy from as many factions as you like. Each has its own colour, its own symbol and its own way to win.
      - wide: yes
        height: 54
        pictures:
          - show: [Far Listener]
            caption: "**Enlightened** draws and copies. Make a turn long enough, and **Trance** pays ([rule:trance])."
          - show: [Hedge Sprite]
            caption: "**Lifebound** turns runes into honour, and its **Truce** pays you not to fight ([rule:truce])."
          - show: [Eager Lodestone]
            caption: >-
              **Mechana** is rich in stars. **Overload** a construct for a burst, and build it again ([rule:overload]).
          - show: [Belfry Lurker]
            caption: "**Void** banishes your weak cards, and can **Hunt** a dead monster a second time ([rule:hunt])."

  - title: Keeping track
    blocks:
      - wide: yes
        height: 40
        pictures:
          - show:
              - {name: Rune track, corner: [0, 0]}
              - {name: Strength track, corner: [67, 0]}
              - {name: Rune marker, at: [24.4, 34.9]}
              - {name: Strength marker, at: [105.7, 20.6]}
            caption: >-
              **Move a marker** as you gain and spend. For Trance, count your plays with **Cards played** on either track.
          - show:
              - {name: Used marker, corner: [0, 0]}
              - {name: Fought marker, corner: [23, 0]}
              - {name: Extra turn marker, corner: [46, 0]}
              - {name: Hand marker, corner: [0, 23]}
              - {name: Deck marker, corner: [23, 23]}
              - {name: Play marker, corner: [46, 23]}
            caption: >-
              Put **Used** on a card that has worked this turn. Take a **Next** marker until you acquire that card, and
              the others as you earn them.
      - wide: yes
        tip: >-
          **Forgot a bonus?** Take what a card must give until the next player plays a card ([rule:forgotten-bonus]). A
          “may” that you passed over is lost.

  - title: A combination
    let:
      spanner: card('Spanner Hand')
      storm: card('Bottled Storm')
      scarab: card('Clockwork Scarab')
      tyrant: card('Wind Tyrant')
      runes: spanner.effects.runes + 2 * card('Mystic').effects.runes
      burst: storm.effects.overload.strength
    needs:
      - referee.hand_size >= 4
      - spanner.effects | sort == ['next_into_play', 'runes'] and spanner.effects.next_into_play == 'construct'
      - storm.effects | list == ['overload'] and storm.effects.overload | list == ['strength']
      - scarab.effects | sort == ['defiance', 'rebuild', 'runes']
      - card('Mystic').effects | list == ['runes']
      - tyrant.effects | sort == ['honour', 'runes']
      - runes >= storm.cost
      - 2 * burst >= tyrant.cost > burst
    blocks:
      - wide: yes
        keep: yes
        text: >-
          North has no strength in hand, and leads in crystals, so gets no Defiance. Yet in the right order, four cards
          buy a construct and defeat a monster.
      - wide: yes
        keep: yes
        height: 44
        pictures:
          - mark: 1
            show: [Mystic, Mystic, Spanner Hand]
            caption: >-
              Two **Mystics** and **Spanner Hand** give [= runes][rune]. The next construct that North acquires will go
              straight into play.
          - mark: 2
            show: [Bottled Storm]
            caption: >-
              North buys **Bottled Storm** into play, and overloads it for [= burst][strength]. That puts it in the
              discard pile.
          - mark: 3
            show: [Bottled Storm, Clockwork Scarab]
            caption: >-
              Only now, **Clockwork Scarab** gives [= scarab.effects.runes][rune] and plays the Storm again. A second
              Overload makes [= 2 * burst][strength] ([rule:played-again]).
      - wide: yes
        text: >-
          North defeats **Wind Tyrant** for [= tyrant.effects.honour][honour] and [= tyrant.effects.runes][rune] more to
          spend. Played first, the Scarab would have found no construct to play, and its choice could not have waited.

  - title: Other words on cards
    blocks:
      - Each card explains its own keyword, and the reference card lists them all. A few points are easy to miss.
      - bullets:
          - >-
            **Trade** waits until you want it. Play the rest of your hand first, and pay with any runes or strength
            of that turn ([rule:trade]).
          - >-
            **Last Stand** makes up for a late seat. It pays once, if the pool is empty as your last turn ends. The last
            seat is sure of that. Anyone else misses it if a later player empties the pool ([rule:last-stand]).
          - >-
            **To copy** a hero, or banish it for its effect, follow its text but not its keywords. Copying plays no card
            and moves none ([rule:copying]).
          - >-
            **“The next card you acquire”** may be bought or free. Send one to the top of your deck before you draw,
            and you can play it this very turn ([rule:next-card-acquired]).
          - >-
            **An extra turn** starts with a new hand. Nobody takes two in a row ([rule:extra-turn]).

  - title: Notes on cards
    let:
      notes: >-
        {% for each in deck('centre').cards | selectattr('note') | sort(attribute='name') %}{{
        '**' ~ each.name ~ '.** ' ~ each.note ~ ('' if loop.last else '\n') }}{% endfor %}
      marked: >-
        {{ listed(first_game | map(attribute='name') | sort) }}
    blocks:
      - >-
        These follow from the rules for timing ([rule:finish-effect-first], [rule:once-a-turn]), copying ([rule:copying],
        [rule:counting-heroes]), playing a construct again ([rule:played-again]) and extra turns ([rule:extra-turn]).
      - "[= notes]"
      - small: "**The first-game deck** is every copy of [= marked]."

  - title: Playing alone
    let:
      tyrant: card('Wind Tyrant')
      golem: card('Avatar Golem')
    blocks:
      - wide: yes
        keep: yes
        text: >-
          Race **the rival**, which needs no player and no deck. Set up as usual, and go first. The pool holds
          **[= solo_pools]**. A small pool is hard, because your deck has less time to grow ([rule:solo-levels]).
      - wide: yes
        keep: yes
        height: 40
        pictures:
          - show:
              - {back: Apprentice, copies: 4, corner: [-16, 0]}
              - {name: Library Cat, corner: [67, 0]}
              - {name: Mistake of Creation, corner: [134, 0]}
              - {name: The Grand Design, corner: [201, 0]}
              - {name: Corrosive Widow, corner: [268, 0]}
              - {name: Avatar Golem, corner: [335, 0]}
              - {name: Wind Tyrant, corner: [402, 0]}
              - {at: [84, -10], arrow: [350, -10]}
              - {mark: 1, at: [72, -10]}
              - {mark: 2, at: [400, -10]}
              - {mark: 3, at: [478, 44]}
      - steps:
          - >-
            **The line slides.** Close every gap by moving cards away from the centre deck, and deal the new card beside
            it ([rule:sliding-line]).
          - >-
            **After each of your turns, the rival takes [= rivals_cards]** from the far end, for nothing. Then refill the
            line. You can see what is coming, so buy it, defeat it or banish it first ([rule:rival-takes]).
          - >-
            **It scores them.** Wind Tyrant pays it [= tyrant.effects.honour or 0][honour] from the pool and nothing
            else, and goes to the Void. It keeps Avatar Golem in a pile, for its star of [= golem.points or 0]
            ([rule:rival-scores]).
      - bullets:
          - >-
            **The rival has nothing to lose.** Each effect that would make opponents discard or destroy lets you banish a
            card from the line instead. Defiance looks at the rival's crystals ([rule:solo-opponent-effects]).
          - >-
            **The rival plays last,** so Last Stand pays only if you empty the pool yourself ([rule:solo-end]), and
            counts one opponent. To win, beat the total of its crystals and stars.

assembly:
  - "**Sleeves.** Put each paper card in a sleeve, in front of any spare playing card. The two boxes have room for that: one takes the centre deck and the crystals, and one the rest."
  - "**Sort the cards.** Make [= count(seats, 'starting deck')], each of [= starting_deck]."

notice: >-
  This is an unofficial fan edition, not made or endorsed by the publisher of *Ascension: Chronicle of the Godslayer*.
  Its wording and art, and most of its centre deck, are its own, so the cards differ from those in the retail box.

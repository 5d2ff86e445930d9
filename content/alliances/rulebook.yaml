# yaml-language-server: $schema=../../docs/schemas/rulebook.json
# The teaching part of the booklet. Its components, numbered rules, house rules and glossary come from the other files.
facts: ["Teams of [= team]", An expansion for Godslayer, An unofficial fan edition]
story: >-
  No warlord can hold Vigil alone for ever. Choose an ally, fight side by side, and raise Banners that neither of you
  could pay for. Learn Godslayer from its own booklet first: this one tells you only what is new.

chapters:
  - title: Setting up
    blocks:
      - steps:
          - >-
            **Shuffle** all the Alliances cards into Godslayer's centre deck, then set up as usual
            ([rule:alliances-setup]). The [rings] on each lets you sort them out again.
          - >-
            **Pair off** into Alliances of [= team], and sit beside your ally. Each player has a starting deck of their own.
            The Alliance that starts keeps the first-player marker.
          - >-
            **Fill the pool** with [= pool][honour]
            [= pool_for ~ ('' if house.pool else ', which is ' ~ pool_for_two ~ '[honour] for two Alliances')].
            Each Alliance keeps what it wins in one heap ([rule:central-pool]).
      - height: 42
        pictures:
          - show:
              - {name: board, corner: [0, 0]}
              - {back: Spiteful Sentry, copies: 4, corner: "board.places[0].at"}
              - {back: Apprentice, copies: 2, at: [170, -52], turn: 180}
              - {back: Apprentice, copies: 2, at: [326, -52], turn: 180}
              - {back: Apprentice, copies: 2, at: [170, 284]}
              - {back: Apprentice, copies: 2, at: [326, 284]}
              - {name: Red crystal, copies: 3, scale: 1.7, at: [231, -52]}
              - {name: White crystal, copies: 2, scale: 1.7, at: [266, -52]}
              - {name: Red crystal, copies: 3, scale: 1.7, at: [231, 284]}
              - {name: White crystal, copies: 2, scale: 1.7, at: [266, 284]}
              - {mark: 1, at: [76, 8]}
              - {mark: 2, at: [110, 284]}
              - {mark: 3, at: [258, 72]}
            caption: Two Alliances face each other across the mat. Up to [= spell(seats)] can play, with more starting decks and crystals ([rule:team-count]).

  - title: A shared turn
    blocks:
      - >-
        **You and your ally take one turn together.** Play, buy and fight one action at a time, in whatever order you
        agree, and refill the centre line after each. Then you both discard and draw ([rule:simultaneous-turn]).
      - >-
        **When the pool is empty,** finish the round. Your Alliance adds up its crystals, the stars on both your
        decks, and the star of each Banner once. The highest total wins ([rule:alliance-final-score]).
      - bullets:
          - "**You share** your honour and your final score, and may show your hands and plan aloud."
          - >-
            **Cards, [rune] runes and [strength] strength are your own,** unless a card gives them to your ally
            ([rule:cards-for-your-ally]). One player pays the whole cost of a hero, construct or monster
            ([rule:no-shared-resources]), so each ally takes a pair of tracks.
          - >-
            **Keywords are your own.** One of you may fight while the other keeps a Truce. An extra turn is only
            for whoever earned it ([rule:keywords-for-each-ally]).
          - >-
            **Defiance** compares your Alliance's heap with each of the others. Make change, and put banished
            starting cards back in the box, as in Godslayer.
          - >-
            **“Each opponent”** means each player of every other Alliance, and never your ally
            ([rule:each-opponent-effects]).

  - title: The new cards
    let:
      shift: "[2, eye.cost | min] | min"
    blocks:
      - height: 46
        pictures:
          - show:
              - {name: Sigil of the Eye, corner: [0, 0]}
              - {name: Spiteful Sentry, corner: [78, 0]}
              - {mark: 1, at: [70, 9], to: [58, 10]}
              - {mark: 2, at: [70, 55], to: [57, 55]}
              - {mark: 3, at: [70, 69], to: [90, 69]}
      - steps:
          - >-
            **A Banner has two costs.** One ally pays one and the other ally the other, in [rune] runes, in the same
            turn. Costs of [= listed(eye.cost)] cannot be paid as [= eye.cost | max + shift] and
            [= eye.cost | min - shift] ([rule:banner-split-cost]).
          - >-
            **It goes straight into play,** and serves you both for the rest of the game. It is not a construct, so
            nothing destroys it ([rule:banner-not-construct]).
          - >-
            **Ally Unite** is a bonus on some heroes. You gain it, once, if your ally plays a hero of the same
            faction this turn, before or after yours ([rule:ally-unite-condition]).

  - title: A turn, card by card
    let:
      widow: card('Corrosive Widow')
      lurker: card('Belfry Lurker')
      strength: sentry.effects.strength + sentry.effects.ally_unite.strength
      red_runes: 3 * card('Mystic').effects.runes
      blue_runes: 2 * card('Apprentice').effects.runes + 2 * card('Mystic').effects.runes
    needs:              # if an edit makes one of these false, 'pnp check' says so
      - referee.hand_size >= 5
      - referee.line_size >= 2
      - sentry.effects | sort == ['ally_unite', 'strength'] and sentry.effects.ally_unite | list == ['strength']
      - lurker.faction == sentry.faction and lurker.type | lower == 'hero' and lurker.effects.strength
      - widow.effects | sort == ['honour', 'opponents_destroy']
      - eye.effects | list == ['extra_draw']
      - card('Apprentice').effects | list == ['runes']
      - card('Mystic').effects | list == ['runes']
      - strength >= widow.cost
      - red_runes >= eye.cost | max
      - blue_runes >= eye.cost | min
    blocks:
      - wide: yes
        keep: yes
        text: Red and Blue are allies. Corrosive Widow and Sigil of the Eye are in the centre line.
      - wide: yes
        keep: yes
        height: 37
        pictures:
          - mark: 1
            show: [Spiteful Sentry]
            caption: Red plays **Spiteful Sentry** and gains [= sentry.effects.strength][strength]. Blue has played no [= sentry.faction] hero yet, so its Ally Unite waits.
          - mark: 2
            show: [Spiteful Sentry, Belfry Lurker]
            caption: Blue plays **Belfry Lurker**, [= count(1, lurker.faction ~ ' hero')]. At that moment Red gains [= sentry.effects.ally_unite.strength][strength] more. The Lurker's own strength stays Blue's.
          - mark: 3
            show: [Corrosive Widow]
            caption: Red's [= strength][strength] defeat **Corrosive Widow**. The Alliance takes [= widow.effects.honour][honour], and both opponents destroy [= count(widow.effects.opponents_destroy, 'construct')].
      - wide: yes
        height: 37
        pictures:
          - mark: 4
            show: [Mystic, Mystic, Mystic]
            caption: Red plays three **Mystics** and gains [= red_runes][rune], which is enough for one of the Banner's two costs.
          - mark: 5
            show: [{name: Apprentice, copies: 2}, Mystic, Mystic]
            caption: Blue plays two **Apprentices** and two **Mystics**, and gains [= blue_runes][rune], enough for the other.
          - mark: 6
            show: [Sigil of the Eye]
            caption: They buy **Sigil of the Eye**. It is in play at once, so each ally may end this very turn by drawing [= count(referee.hand_size + eye.effects.extra_draw, 'card')].

  - title: Notes on cards
    let:
      notes: >-
        {% for each in deck('centre').cards | selectattr('note') | sort(attribute='name') %}{{
        '**' ~ each.name ~ '.** ' ~ each.note ~ ('' if loop.last else ' ') }}{% endfor %}
    blocks:
      - wide: yes
        small: >-
          [= notes] See also the rules for the Templar ([rule:ronin-changes-owner]) and the Blacksmith
          ([rule:blacksmith-later-kills]).

assembly:
  - "**Sleeves.** Put each paper card in a sleeve, in front of any spare playing card. Use the same sleeves as for Godslayer. The box has room for them."

notice: >-
  This is an unofficial fan edition, not made or endorsed by the publisher of *Ascension: Alliances*.
  Its wording and art, and all but five of its designs, are its own, so the cards differ from those in the retail box.

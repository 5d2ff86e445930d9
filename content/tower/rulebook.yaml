# yaml-language-server: $schema=../../docs/schemas/rulebook.json
# The teaching part of the booklet. Its components, numbered rules, house rules and glossary come from the other files.
facts: [2 players, "[= time]", An unofficial fan edition]
story: >-
  Once in a hundred years the Tower of Ascension opens its doors. The guilds are waiting at its foot, and none of them
  means to share the Promised Land. The stairs are narrow, the rivals are armed, and at the very top stands a god.

chapters:
  - title: The game in a minute
    blocks:
      - >-
        Roll a die, and bring a unit on or move one up the tower. Land on your own units to build a **stack**. Land on
        your rival's to **fight**. At the top, roll to get past a **god**.
      - >-
        Every unit that gets past scores **one point**, and can climb again. Whoever has more points after
        **[= time_in_words]** wins.
      - small: The numbers in brackets lead to the full rules.

  - title: Setting up
    blocks:
      - height: 134
        pictures:
          - show:
              - {name: board, corner: [0, 0]}
              - {name: Red score marker, at: [10, 232.5]}
              - {name: Red score marker, at: [10, 114.5]}
              - {name: Blue score marker, at: [180, 232.5]}
              - {name: Blue score marker, at: [180, 114.5]}
              - {back: Ilvaine, copies: 4, corner: [204, 4]}
              - {name: The Cinderwrights, scale: 0.8, corner: [0, 264]}
              - {name: The Tidebound, scale: 0.8, corner: [139.6, 264]}
              - {name: Red unit, copies: 4, at: [70, 284]}
              - {name: Red unit, copies: 4, at: [70, 311]}
              - {name: Blue unit, copies: 4, at: [123, 284]}
              - {name: Blue unit, copies: 4, at: [123, 311]}
              - {layout: "[= fight_shape]", size: 24 x 21, text: "[= referee.fight_die]", colour: &red "#c22a26", at: [220, 190]}
              - {layout: "[= fight_shape]", size: 24 x 21, text: "[= referee.fight_die // 2]", colour: &blue "#1b4fa6", at: [248, 190]}
              - {name: First player, scale: 0.8, corner: [208, 226]}
              - {mark: 1, at: [95, 298]}
              - {mark: 2, at: [208, 124], to: [185, 116]}
              - {mark: 3, at: [262, 94]}
              - {mark: 4, at: [234, 213]}
              - {mark: 5, at: [208, 318], to: [188, 318]}
      - steps:
          - >-
            **Units.** Each player takes the [= units] units of one colour. They wait off the board, in that player's
            reserve ([rule:reserve]). Leave the stack numbers within reach of you both.
          - "**Scores.** Put your two markers on the zeros of your own track: one counts ones, and the other tens."
          - "**Gods.** Shuffle the god cards into one face-down pile."
          - >-
            **First player.** Each roll a [= fight_die], again on a tie. The higher roll goes first, and keeps the
            first-player marker all game.
          - >-
            **Guilds.** The second player chooses a guild card, then the first player does. Keep yours face up, and
            put the rest away ([rule:guild-choice]).
          - "**Clock.** Set a timer for [= time_in_words], and begin."
      - tip: >-
          **Know your squares.** The *yellow* ones at the base, marked with a shield, are safe. The numbered *blue*
          ones are where you fight. On the *purple* one, with the crown, a god is waiting.

  - title: Your turn
    blocks:
      - wide: yes
        keep: yes
        text: >-
          **Roll a [= move_die], then either spawn or move.** You may not pass. The route runs left along the yellow squares, then
          up the blue ones to the purple square at the top. Units pass freely over each other, and never go back.
      - wide: yes
        height: 48
        needs: &standard          # if an edit makes one of these false, 'pnp check' says so
          - referee.move_die >= 3
          - referee.units >= 5
          - yellow == 4 and blue >= 2
        pictures:
          - crop: &foot [38, 163, 114, 79]
            show:
              - &board {name: board, corner: [0, 0]}
              - {name: Red unit, at: [54.5, 204]}
            caption: "**Spawn.** Put a unit from your reserve on [= 'the yellow square that you rolled' if house.spawn_by_roll else 'any yellow square, whatever you rolled'] ([rule:spawn-any-yellow])."
          - crop: *foot
            show:
              - *board
              - {name: Red unit, at: [81.5, 204]}
              - {at: [72, 204], arrow: [54.5, 204]}
              - {at: [54.5, 200], arrow: "board.track[4].at"}
              - {at: [59, 177], arrow: [78, 177]}
            caption: "**Move.** Take one unit or stack exactly as far as you rolled. Here a 3 goes left, up and right, to square 6 ([rule:exact-distance])."
          - crop: *foot
            show:
              - *board
              - {name: Red unit, at: [81.5, 204]}
              - {name: Blue unit, at: [81.5, 228]}
            caption: "**Share.** Nobody fights on yellow. Each of these tall squares is one step, with a place for each colour."

  - title: Stacks
    blocks:
      - wide: yes
        keep: yes
        text: >-
          **Your units merge when they meet[= ' on blue' if house.no_yellow_stacking else ''].** A stack moves as one,
          and can never be split ([rule:no-unstacking]). Keep a **stack number** on top, so that you can both read its
          size at a glance, and change it whenever the stack grows or shrinks. The number is not a unit.
      - wide: yes
        height: 22
        needs: *standard
        pictures:
          - mark: 1
            crop: &row [38, 163, 114, 28]
            show:
              - *board
              - {name: Red unit, at: [54.5, 177]}
              - {layout: tower/stack-number, size: 12 x 12, text: 2, at: [54.5, 177]}
              - {name: Red unit, at: [108.5, 177]}
              - {layout: tower/stack-number, size: 12 x 12, text: 3, at: [108.5, 177]}
              - {at: [65, 177], arrow: [98, 177]}
            caption: Red rolls a 2, and moves a stack of two onto a stack of three.
          - mark: 2
            crop: *row
            show:
              - *board
              - {name: Red unit, at: [108.5, 177]}
              - {layout: tower/stack-number, size: 12 x 12, text: 5, at: [108.5, 177]}
            caption: All five go in one pile, with a 5 on top.

  - title: Fighting
    blocks:
      - wide: yes
        keep: yes
        text: >-
          Land on your rival on a blue square and you must fight. **Each roll one [= fight_die]: the lower roll loses one unit, and
          the attacker wins ties.** Roll again until only one player is left there ([rule:fight-until-one-side-left]).
          Lost units go back to the reserve.
      - wide: yes
        height: 36
        needs:
          - referee.fight_die >= 4
          - referee.units >= 4
        pictures:
          - mark: 1
            show:
              - {name: Red unit, at: [0, 22]}
              - {layout: tower/stack-number, size: 12 x 12, text: 4, at: [0, 22]}
              - {name: Blue unit, at: [28, 22]}
              - {layout: tower/stack-number, size: 12 x 12, text: 2, at: [28, 22]}
              - {layout: "[= fight_shape]", size: 18 x 16, text: 3, colour: *red, at: [0, 2]}
              - {layout: "[= fight_shape]", size: 18 x 16, text: 3, colour: *blue, at: [28, 2]}
            caption: Red's four attack Blue's two. A tie goes to the attacker, so Blue loses a unit.
          - mark: 2
            show:
              - {name: Red unit, at: [0, 22]}
              - {layout: tower/stack-number, size: 12 x 12, text: 4, at: [0, 22]}
              - {name: Blue unit, at: [28, 22]}
              - {layout: "[= fight_shape]", size: 18 x 16, text: 1, colour: *red, at: [0, 2]}
              - {layout: "[= fight_shape]", size: 18 x 16, text: 4, colour: *blue, at: [28, 2]}
            caption: Blue rolls higher. Red loses just one unit.
          - mark: 3
            show:
              - {name: Red unit, at: [0, 22]}
              - {layout: tower/stack-number, size: 12 x 12, text: 3, at: [0, 22]}
              - {name: Blue unit, at: [28, 22]}
              - {layout: "[= fight_shape]", size: 18 x 16, text: 4, colour: *red, at: [0, 2]}
              - {layout: "[= fight_shape]", size: 18 x 16, text: 2, colour: *blue, at: [28, 2]}
            caption: Blue's last unit falls. Red holds the square with three.

  - title: Facing a god
    let:
      wanted: card('Ilvaine').number
      miss: wanted + 2 if wanted + 2 <= referee.god_die and not house.equal_or_higher else wanted - 1
    blocks:
      - height: 58
        pictures:
          - show:
              - {name: Ilvaine, corner: [0, 0]}
              - {name: The Briar Wardens, corner: [78, 0]}
              - {mark: 1, at: [31.5, 93], to: [31.5, 85]}
              - {mark: 2, at: [70, 8], to: [60, 8]}
              - {mark: 3, at: [70, 52], to: [104, 56]}
      - When you reach the purple square, with [= 'an exact roll' if house.exact_roll else 'any roll that gets you that far'], draw the top god card.
      - steps:
          - >-
            **Roll the [= god_die] and match this number** [= 'or beat it' if house.equal_or_higher else 'exactly'].
            Each miss costs one unit, and you roll again. On a match,
            every unit still in the stack scores a point and goes back to your reserve ([rule:stack-scoring]).
          - "**Each god has a colour,** with its own name and symbol."
          - >-
            **So does your guild.** If the two match, you have a free pass: the whole stack scores without a roll
            ([rule:guild-free-pass]).
      - A god that you pass goes on the beaten pile. Any other [= 'stays on top' if house.god_stays else 'goes to the bottom'] of the god pile.
      - wide: yes
        height: 28
        needs:
          - referee.units >= 3
          - miss >= 1
          - card('Ilvaine').faction != card('The Cinderwrights').faction
        pictures:
          - mark: A
            show:
              - {name: Red unit, at: [0, 0]}
              - {layout: tower/stack-number, size: 12 x 12, text: 3, at: [0, 0]}
              - {name: Ilvaine, scale: 0.32, at: [25, 0]}
            caption: For example, Red's three draw Ilvaine, who is not their guild's god.
          - mark: B
            show:
              - {name: Red unit, at: [0, 0]}
              - {layout: tower/stack-number, size: 12 x 12, text: 3, at: [0, 0]}
              - {layout: "[= god_shape]", size: 15 x 15, text: "[= miss]", colour: &purple "#8a3fc6", at: [24, 0]}
            caption: Red needs to roll [= wanted]. A roll of [= miss] is a miss[= ', even though it is higher' if miss > wanted else '']. One unit dies.
          - mark: C
            show:
              - {name: Red unit, at: [0, 0]}
              - {layout: tower/stack-number, size: 12 x 12, text: 2, at: [0, 0]}
              - {layout: "[= god_shape]", size: 15 x 15, text: "[= wanted]", colour: *purple, at: [24, 0]}
            caption: A match! The two that are left enter the Promised Land, for **2 points**.

  - title: Winning
    blocks:
      - >-
        When time is up, [= '**stop at once**' if house.stop_dead else
        '**finish the round**: stop when the turn would come back to the first-player marker']. Units still on the tower score
        nothing. The player with more points wins, and
        on level scores [= on_a_tie]
        ([rule:last-round]).
      - tip: >-
          **A hint.** A lone unit
          [= 'has only one roll at a god' if house.equal_or_higher else 'gets past a god one time in ' ~ spell(referee.god_die)].
          A big stack is slow to build, but has a roll for
          every unit in it.

  - title: Your chances
    let:
      fail: 1 - 1 / referee.god_die
      win: (referee.fight_die + 1) / (2 * referee.fight_die)
    blocks:
      - wide: yes
        keep: yes
        text: How large should a stack grow before it sets off? These are its chances, free passes apart.
      - wide: yes
        align: [left, centre, centre, centre, centre, centre, centre]
        table:
          - [Units in the stack, "1", "2", "3", "4", "6", "8"]
          - - Passes a god[= ' that needs its highest roll' if house.equal_or_higher else '']
            - "[= (100 * (1 - fail)) | round | int]%"
            - "[= (100 * (1 - fail * fail)) | round | int]%"
            - "[= (100 * (1 - fail * fail * fail)) | round | int]%"
            - "[= (100 * (1 - fail * fail * fail * fail)) | round | int]%"
            - "[= (100 * (1 - fail * fail * fail * fail * fail * fail)) | round | int]%"
            - "[= (100 * (1 - fail * fail * fail * fail * fail * fail * fail * fail)) | round | int]%"
          - - Survives an attack by a lone unit
            - "[= (100 * (1 - win)) | round | int]%"
            - "[= (100 * (1 - win * win)) | round | int]%"
            - "[= (100 * (1 - win * win * win)) | round | int]%"
            - "[= (100 * (1 - win * win * win * win)) | round | int]%"
            - "[= (100 * (1 - win * win * win * win * win * win)) | round | int]%"
            - "[= (100 * (1 - win * win * win * win * win * win * win * win)) | round | int]%"

assembly:
  - "**Sleeves.** Put each paper card in a sleeve, in front of any spare playing card. The box has room for that, and for the pieces."
  - "**Dice.** [= dice]. Use your own if you have them: only a d4 or a d6 comes in pieces.pdf. Units stack best when glued to thick card or coins. Cut the stack numbers apart."

notice: >-
  This is an unofficial fan edition, not made or endorsed by the author of the original rules.
  Its wording, art, board, gods and guilds are its own.

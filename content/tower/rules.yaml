# The booklet prints these rules and the referee quotes them, under the same numbers.
# basis: printed (the game's own rules say so), publisher (its FAQ or app does) or ours (our ruling).
# 'questions' are never printed: they teach 'referee ask' how players put things.
sections:
  - title: The aim
    rules:
      - id: most-points-wins
        text: Climb the tower and get past the god at the top, for one point a unit. Whoever has more points when the game ends wins.
        basis: printed
        see: [stack-scoring, time-limit, tied-score]
        rules:
          - id: score-track
            text: Keep each player's points on the score track.
            basis: ours
      - id: two-players
        text: Tower is a race for two players, Red and Blue, after the Royal Game of Ur. Each leads a guild to the Promised Land through doors that open once in a hundred years.
        basis: printed
      - id: components
        text: You need the board, 6 guild cards, 18 god cards (three each of six gods), 8 red units and 8 blue units. Two d4s serve for moving and fighting, and one d6 for facing gods.
        basis: printed
        rules:
          - id: gods-and-guilds
            text: Each god has its own number from 1 to 6, the same on its three cards. It shares a colour with one guild, and every colour also has a name and a symbol.
            basis: ours
            see: [guild-free-pass, boss-roll-match]

  - title: Setting up
    rules:
      - id: board-squares
        text: "Both players share one track of 20 squares: 4 yellow along the base, 15 blue going up, and 1 purple at the top."
        basis: ours
        see: [board-route]
      - id: reserve
        text: Each player takes the eight units of one colour. They start off the board, in that player's reserve.
        basis: ours
        see: [spawn-any-yellow]
      - id: first-player
        text: Each player rolls a d4, and the higher roll takes the first turn. Roll again on a tie.
        basis: ours
      - id: guild-choice
        text: At the start each player chooses one guild card. Set the other guild cards aside in a pile.
        basis: printed
        see: [guild-free-pass]
        rules:
          - id: guild-pick-order
            text: The player who goes second chooses a guild first. Both guild cards stay face up.
            basis: ours
            see: [first-player]
      - id: god-pile
        text: Shuffle the 18 god cards into one face-down pile beside the board.
        basis: ours
        see: [boss-draw-top-card, god-pile-empty]

  - title: Your turn
    rules:
      - id: turns-alternate
        text: Players take turns, with one roll and one move or spawn each. Nothing earns an extra roll or an extra turn.
        basis: ours
      - id: movement-die
        text: To move, roll one four-sided die (d4).
        basis: printed
        see: [choose-any-unit, spawn-any-yellow]
        rules:
          - id: exact-distance
            text: Move one unit or one stack exactly as many squares as the die shows, from 1 to 4. A roll cannot be cut short or shared between units.
            basis: ours
            see: [overshoot]
      - id: choose-any-unit
        text: You choose which of your units to move, and it may be any of them.
        basis: printed
        see: [must-move]
      - id: must-move
        text: Once you have rolled, you must move one of your units. You cannot pass.
        basis: printed
        see: [spawn-is-move, overshoot]

  - title: Spawning
    rules:
      - id: spawn-any-yellow
        text: To spawn, roll the d4 and put a unit from your reserve on any yellow square. Any number will do.
        basis: printed
        see: [no-fights-on-spawn, own-units-merge]
        rules:
          - id: spawn-is-move
            text: Spawning one unit is your whole move for that turn. The new unit goes no further until a later turn.
            basis: ours
      - id: max-units-on-board
        text: All eight of your units may be on the board at the same time.
        basis: printed
        see: [stack-limit]
      - id: respawn-after-death
        text: A unit that dies comes off the board. It has to be spawned again to rejoin the climb.
        basis: printed
        see: [spawn-any-yellow, back-to-reserve]
      - id: respawn-after-scoring
        text: A unit that gets past a god comes off the board. You may spawn it again to score more points.
        basis: printed
        see: [spawn-any-yellow, back-to-reserve]
      - id: back-to-reserve
        text: Units that die or score go straight back to their owner's reserve, ready to spawn from that player's next turn.
        basis: ours

  - title: Climbing
    rules:
      - id: board-route
        text: The route runs along the yellow squares from the far right to the far left. It then turns onto the blue squares and climbs to the purple one.
        basis: printed
        see: [board-squares]
        rules:
          - id: five-rolls
            text: A unit needs at least five rolls to reach the top.
            basis: printed
      - id: forward-only
        text: Units only ever move forwards, towards the purple square at the top of the tower.
        basis: printed
      - id: passing-over
        text: Units pass freely over other units, friend or enemy. Only the square where the move ends matters.
        basis: ours
        see: [fight-needs-same-square]
      - id: overshoot
        text: A roll that would carry a unit beyond the purple square stops it there. You do not need the exact number.
        basis: ours
        see: [boss-draw-top-card]

  - title: Stacks
    rules:
      - id: stack-limit
        text: You may stack your own units on top of one another, up to eight in a stack.
        basis: printed
        rules:
          - id: own-units-merge
            text: Your own units always merge into one stack when they end up on the same square, of any colour, whether by moving or by spawning.
            basis: ours
            see: [no-unstacking]
      - id: stack-moves-as-one
        text: A stack moves as one unit, all together on one roll.
        basis: printed
        see: [exact-distance]
      - id: no-unstacking
        text: A stack can never be split. Once stacked, units stay together.
        basis: printed
        see: [stack-loses-one]

  - title: Fighting the other player
    rules:
      - id: fight-needs-same-square
        text: To fight the other player, you must land on the same square as their unit.
        basis: printed
        see: [passing-over, no-fights-on-spawn]
        rules:
          - id: fight-compulsory
            text: If you land on an enemy on a blue square, the fight is compulsory. Neither player may decline or retreat.
            basis: ours
      - id: no-fights-on-spawn
        text: Nobody can fight on the yellow spawn squares.
        basis: printed
        rules:
          - id: share-yellow
            text: Units of both players may share a yellow square.
            basis: ours
      - id: fight-dice
        text: In a fight, both players roll one d4 each, at the same time.
        basis: printed
        see: [highest-roll-wins]
        rules:
          - id: one-die-each
            text: Each side rolls one die with no bonus, whatever the size of its stack.
            basis: ours
      - id: highest-roll-wins
        text: The higher roll wins the fight, and the loser's unit dies.
        basis: printed
        see: [tie-goes-to-attacker, respawn-after-death]
      - id: tie-goes-to-attacker
        text: If both players roll the same number, the attacker wins.
        basis: printed
        rules:
          - id: mover-attacks
            text: The attacker is the player who moved onto the square, and stays the attacker for the whole fight.
            basis: ours
      - id: stack-loses-one
        text: A stack that loses a roll loses only one of its units.
        basis: printed
        see: [fight-until-one-side-left, stack-boss-retry]
      - id: fight-until-one-side-left
        text: When stacks fight, keep rolling until only one player has units left on the square.
        basis: printed
        see: [stack-loses-one]

  - title: Facing a god
    rules:
      - id: boss-draw-top-card
        text: When you reach the purple square, draw the top card of the god pile. That god is the boss that you must fight.
        basis: printed
        see: [guild-free-pass, boss-roll-match]
      - id: guild-free-pass
        text: If the god's colour matches your guild card, you do not fight it. You get a free pass.
        basis: printed
        rules:
          - id: free-pass-details
            text: For a free pass you still draw the card, the whole stack scores, and the card goes to the beaten pile. It works every time you draw that god.
            basis: ours
      - id: boss-roll-match
        text: To beat a god, roll the d6 and match the number at the bottom of its card. If you miss, the unit dies.
        basis: printed
        see: [stack-boss-retry]
        rules:
          - id: match-exactly
            text: Unless a house rule says otherwise, a match is exactly that number, one roll in six. A higher roll misses too.
            basis: ours
      - id: stack-boss-retry
        text: A stack that fails against a god loses only one unit, and must then roll again.
        basis: printed
        rules:
          - id: same-god-at-once
            text: Roll again at once, against the same god, until the stack passes or is gone. Nobody stays on the purple square.
            basis: ours
      - id: stack-scoring
        text: When a stack beats a god, the whole stack leaves the board. Score one point for each unit that is still alive in it.
        basis: printed
        see: [respawn-after-scoring]
      - id: defeated-boss-pile
        text: Put a god that has been beaten on a separate pile, the beaten pile.
        basis: printed
        rules:
          - id: god-pile-empty
            text: When the god pile runs out, shuffle the beaten pile to make a new one.
            basis: ours
      - id: unbeaten-god
        text: A god that was not beaten goes to the bottom of the god pile.
        basis: ours

  - title: The end of the game
    rules:
      - id: time-limit
        text: A game lasts twenty minutes.
        basis: printed
        see: [last-round, most-points-wins]
        rules:
          - id: shared-clock
            text: Both players share one clock, which may be paused.
            basis: ours
      - id: last-round
        text: When time is up, finish the round, so that both players have had the same number of turns.
        basis: ours
      - id: unfinished-units
        text: Units that are still on the board at the end score nothing.
        basis: ours
      - id: tied-score
        text: If the scores are level at the end, the game is a draw.
        basis: ours

glossary:
  - term: Attacker
    meaning: The player who moved onto the square where a fight happens. The other player is the defender.
    also: [aggressor, challenger, invader]
  - term: Beaten pile
    meaning: The god cards that have been beaten or passed for free.
    also: [discard pile, defeated pile, graveyard]
  - term: Blue square
    meaning: A square of the climb, where fights happen.
  - term: d4
    meaning: A four-sided die, for moving, spawning and fighting the other player.
    also: [four-sided die, four-sided dice, 4-sided, pyramid die]
  - term: d6
    meaning: The six-sided die, for facing a god.
    also: [six-sided die, six-sided dice, 6-sided, cube]
  - term: Fight
    meaning: Rolling dice against an enemy on your square, or against a god.
    also: [battle, combat, duel, clash, skirmish, brawl]
  - term: Free pass
    meaning: Getting past the god of your guild's colour without a roll.
  - term: God
    meaning: One of the six Gods of Power, the boss that waits on the purple square.
    also: [boss, deity, guardian]
  - term: Guild
    meaning: The card that you choose at the start. Its colour gives you a free pass against one god.
    also: [faction, clan, tribe]
  - term: Purple square
    meaning: The top of the tower, where a unit meets a god.
    also: [summit, last square, final square, top square, end square, finish line, boss square]
  - term: Reserve
    meaning: Your units that are off the board, waiting to be spawned.
    also: [supply, bench, stock]
  - term: Spawn
    meaning: To put a unit from your reserve on a yellow square.
    also: [deploy, summon, enter]
  - term: Stack
    meaning: Two or more of one player's units that share a square and move as one.
    also: [group, column, squad]
  - term: Unit
    meaning: One of a player's eight playing pieces.
    also: [piece, pawn, token, counter, meeple, guy, dude, man, men, checker, soldier, figure]
  - term: Yellow square
    meaning: A spawn square at the base of the tower, safe from fights.
    also: [spawn square, start square, starting square, home square]

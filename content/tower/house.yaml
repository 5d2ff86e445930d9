# yaml-language-server: $schema=../../docs/schemas/house-rules.json
# Turn one on with --house NAME, or for good under 'house' in game.yaml.
# 'changes' gives the new wording of each rule that it alters.
house_rules:
  - name: spawn-by-roll
    summary: The roll picks the spawn square.
    changes:
      spawn-any-yellow: To spawn, roll the [= move_die] and put a unit from your reserve on that yellow square, counting from the right.

  - name: exact-roll
    summary: Purple needs an exact roll.
    changes:
      overshoot: You need an exact roll to land on purple. If nothing of yours can move or spawn, you lose the turn.

  - name: no-yellow-stacking
    summary: Units do not stack on yellow squares.
    changes:
      own-units-merge: Your own units merge into one stack when they meet on a blue square. On yellow they share the square and stay separate.

  - name: equal-or-higher
    summary: A god falls to its number or higher.
    changes:
      boss-roll-match: To beat a god, roll the [= god_die] and get the number at the bottom of its card, or higher. On a lower roll the unit dies.

  - name: god-stays
    summary: An unbeaten god stays on top of the pile.
    changes:
      unbeaten-god: A god that was not beaten stays on top of the pile, and meets the next unit to arrive.

  - name: stop-dead
    summary: The game ends the moment that time is up.
    changes:
      last-round: When time is up the game ends at once, even if one player has had an extra turn.

  - name: time-limit
    summary: Play for another length of time.
    takes: time
    changes:
      time-limit: A game lasts VALUE on the clock.

  - name: next-point-wins
    summary: A tied game goes on until someone scores.
    changes:
      tied-score: If the scores are level at the end, play on. The next point wins.

  - name: board
    summary: Play on another board, from a YAML file.
    takes: file
    changes:
      board-squares: The track is the one in VALUE.

  - name: tactical
    summary: "Tactical, our most even variant: stacks must gather on blue, where they can be attacked."
    includes: [spawn-by-roll, no-yellow-stacking, equal-or-higher]

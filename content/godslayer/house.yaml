# yaml-language-server: $schema=../../docs/schemas/house-rules.json
# Turn one on with --house NAME, or for good under 'house' in game.yaml.
# 'changes' gives the new wording of each rule that it alters.
house_rules:
  - name: first-game
    summary: Play with the smaller centre deck that is marked for a first game.
    only: first_game
    changes:
      centre-line-setup: Shuffle only the centre cards that have the first-game symbol, and deal [= line] face up to make the centre line. Leave room beside the deck for its discard pile, the Void.

  - name: pool
    summary: Start with another amount of honour in the pool, in all.
    takes: number
    changes:
      honour-pool-size: Make a pool of crystals worth VALUE honour in all.

  - name: shared-win
    summary: Players who tie share the win.
    changes:
      tied-score: Players who tie for the highest total share the win.

  - name: time-limit
    summary: Play against the clock.
    takes: time
    changes:
      no-time-limit: The game also ends when the clock reaches VALUE. Finish the round, so that turns are equal.

  - name: level
    summary: Play alone at another level.
    takes: number
    changes:
      solo-levels: The pool holds [= solo_pools]. Play at level VALUE.

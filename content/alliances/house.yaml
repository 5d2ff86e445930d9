# yaml-language-server: $schema=../../docs/schemas/house-rules.json
# These take the place of Godslayer's house rules of the same name. Its others still apply.
house_rules:
  - name: pool
    summary: Start with another amount of honour in the pool, in all.
    takes: number
    changes:
      honour-pool-size: Make a pool of crystals worth VALUE honour in all.
      central-pool: All Alliances draw on one pool of VALUE honour. Each Alliance keeps what it earns in one heap.

  - name: shared-win
    summary: Alliances that tie share the win.
    changes:
      tied-score: Players who tie for the highest total share the win.
      tied-alliances: Alliances that tie for the highest total share the win.

# It reads nothing from the game, so an expansion's cards have the very same back.
extends: parts/medallion-back
let:
  word: Godslayer
  emblem: lightning-sword
  ground: "#2f1f52"
  sky: ["#170f33", "#6b2a63", "#f59a55"]
  shade: "#0e0920"
  land: [mountains, castle, rocks]

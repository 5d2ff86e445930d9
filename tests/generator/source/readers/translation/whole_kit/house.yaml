house_rules:
  - name: short-game
    summary: A shorter game.
    changes: {deal: Give each player two cards.}
  - name: time-limit
    summary: Play against the clock.
    takes: time
    changes: {most-stars: The game ends after VALUE.}

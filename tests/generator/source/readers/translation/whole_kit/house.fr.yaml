house_rules:
  - name: time-limit
    summary: Jouez contre la montre.
    changes: {most-stars: La partie s’achève après VALUE.}
  - name: short-game
    summary: Une partie plus courte.
    changes: {deal: Donnez deux cartes à chacun.}

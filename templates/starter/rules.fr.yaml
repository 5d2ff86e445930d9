# rules.yaml in French, model-written. Each rule is found by its id, so it has the same number in every language.
sections:
  - title: Mise en place
    rules:
      - id: deal
        text: On joue à deux ou à trois. Mélangez les cartes, puis donnez à chacun trois cartes et 2 [light].

  - title: Votre tour
    rules:
      - id: play-a-card
        text: Jouez ou défaussez une carte, puis piochez-en une s’il en reste.
        rules:
          - id: pay-first
            text: Pour jouer une carte, payez d’abord le nombre de [light] indiqué en haut à droite.
          - id: mooring
            text: Un bateau s’amarre devant vous et y reste. Toute autre carte est défaussée une fois jouée.

  - title: Victoire
    rules:
      - id: most-stars
        text: La partie s’achève quand plus personne n’a de carte en main. Qui a le plus de [star] sur ses bateaux amarrés gagne.
      - id: ties
        text: En cas d’égalité, qui a le plus de [light] l’emporte. Si l’égalité persiste, la victoire est partagée.

glossary:
  - id: Moor                # the term that this translates
    term: Amarrage
    meaning: Appliquez cet effet une seule fois, quand vous jouez le bateau.

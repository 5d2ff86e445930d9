# rules.yaml in French, model-written. Each rule is found by its id, so it has the same number in every language.
sections:
  - title: Mise en place
    rules:
      - id: deal
        text: On joue à deux ou à trois. Mélangez les cartes, puis donnez à chacun deux cartes. Posez-en trois autres face visible pour former le quai.
      - id: first-lights
        text: Choisissez qui commence. Cette personne prend 2 [light], et chacune des autres en prend 3.

  - title: Votre tour
    rules:
      - id: play-a-card
        text: Si vous avez des cartes, jouez-en une, ou défaussez-en une et prenez 1 [light].
        rules:
          - id: pay-first
            text: Pour jouer une carte, payez d’abord le nombre de [light] indiqué en haut à droite.
          - id: mooring
            text: Un bateau s’amarre devant vous et y reste. Toute autre carte est défaussée une fois jouée.
      - id: take-a-card
        text: Prenez ensuite en main une carte du quai, et remplacez-la par une carte de la pioche, tant qu’il en reste.

  - title: Victoire
    rules:
      - id: most-stars
        text: La partie s’achève quand plus personne n’a de carte en main. Comptez les [star] de vos bateaux amarrés, et une de plus par [light] qui vous reste. Qui en a le plus gagne.
      - id: ties
        text: En cas d’égalité, la personne qui joue le plus tard dans l’ordre du tour gagne.

glossary:
  - id: Draw
    term: Piocher
    meaning: Prenez en main la première carte de la pioche, s’il y en a une.
  - id: Moor                # the term that this translates
    term: Amarrage
    meaning: Appliquez cet effet une seule fois, quand vous jouez le bateau.

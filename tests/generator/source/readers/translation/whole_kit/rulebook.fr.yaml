facts: [2 ou 3 joueurs, "[= duration(15)]"]
story: La nuit tombe, et la flotte est encore en mer.
chapters:
  - title: Comment jouer
    blocks:
      - Chaque bateau doit être éclairé pour rentrer ([rule:pay-first]).
      - steps: [Payez., Jouez., Piochez.]
      - pictures:
          - show: [Fishing Boat, {label: Ici}]
            caption: Elle en coûte [= spell(price)].
assembly: [Rangez les jetons dans un sac.]
notice: Fait pour les essais.

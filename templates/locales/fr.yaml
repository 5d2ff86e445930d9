# French, model-written. en.yaml says how these files work. A no-break space stands before : ; ? and %.

grammar:
  numbers: zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept
    dix-huit dix-neuf vingt
  articles: un une
  one: 1 {noun}
  one_before_vowel: 1 {noun}
  plural_endings: s>s x>x z>z au>aux eu>eux al>aux >s
  decimal: ","
  thousands: "\u00a0"
  and: et
  or: ou
  clauses: "{first}, et {second}"
  labelled: "{label} : {value}"
  field: "**{label} :** {value}"
  size: "{width} x {height} mm"

counts:
  cards: {one: "{n} carte", other: "{n} cartes"}
  pieces: {one: "{n} pièce", other: "{n} pièces"}
  designs: {one: "{n} modèle", other: "{n} modèles"}
  hours: {one: "{n} heure", other: "{n} heures"}
  minutes: {one: "{n} minute", other: "{n} minutes"}
  seconds: {one: "{n} seconde", other: "{n} secondes"}
  one_hour: une heure
  one_minute: une minute
  one_second: une seconde

parts:
  cards: cartes
  board: plateau
  pieces: pièces
  rulebook: livret de règles
  box: boîte
  changes: modifications

sheets:
  cards: planche {number} sur {total}
  pieces: pièces {number} sur {total}
  box: boîte {number} sur {total}
  backs: "{sheet} (dos)"
  one_sided: Imprimez à 100 % (taille réelle), recto seul.
  long_edge: Imprimez à 100 % (taille réelle), recto verso, bord long.
  short_edge: Imprimez à 100 % (taille réelle), recto verso, bord court.
  fronts_first: Imprimez à 100 % (taille réelle), recto seul. Remettez ensuite ces feuilles pour les dos.
  feeding: Remettez la même feuille, à 100 %, retournée de gauche à droite, le haut toujours en premier.
  folding: Pliez aux pointillés, collez, découpez.
  cutting: Coupez les traits, pliez les pointillés.
  fold: pli
  ruler: "{length} mm"
  version: version {version}
  author: par {author}
  icon_credit: "Icônes : game-icons.net (CC BY 3.0), via RPG Awesome."

board:
  name: Plateau
  tile: Partie {number} sur {total}
  tile_sheet: plateau {number} sur {total}
  joining: |-
    Découpez chaque partie sur le trait plein. Encollez les bandes pâles, puis posez
    la suivante par-dessus, jusqu’aux pointillés. Le plan montre l’assemblage.
  overlap: à coller sous la partie {number}

box:
  printing: Imprimez à 100 % sur papier cartonné. Coupez les traits, pliez les pointillés.
  cutting: Découpez le contour et les traits pleins près du couvercle. Marquez les pointillés et pliez-les tous vers l’arrière.
  join_one: Collez la longue languette à l’intérieur du bord libre du dos, pour former un tube.
  join_two: Collez la longue languette de chaque moitié à l’intérieur du bord libre de l’autre, pour former un tube.
  closing: Au fond, repliez et collez les rabats latéraux, puis rentrez la patte. Le couvercle se ferme de même, sans colle.
  glue: colle
  glue_front: à coller sous la face
  glue_back: à coller sous le dos
  holds:
    one: "{n} carte, sans protège-cartes. Édition non officielle à imprimer soi-même."
    other: "{n} cartes, sans protège-cartes. Édition non officielle à imprimer soi-même."
  holds_sleeved:
    one: "{n} carte, sous protège-cartes. Édition non officielle à imprimer soi-même."
    other: "{n} cartes, sous protège-cartes. Édition non officielle à imprimer soi-même."

score_pad:
  name: Feuille de marque
  player: Joueur
  total: Total

dice:
  glue: colle
  d4: "**{name}.** Pliez aux pointillés et collez les languettes à l’intérieur. Le résultat se lit au sommet."
  d6: "**{name}.** Pliez aux pointillés et collez les languettes à l’intérieur. Fermez le 6 en dernier."

calibration:
  title: Essai recto verso
  front: "Essai recto verso : recto"
  feeding: Imprimez la page 1 à 100 %. Pour la page 2, remettez-la retournée de gauche à droite, le haut en premier.
  turn_over: Retournez la feuille et lisez l’autre côté.
  back: "Essai recto verso : lisez ce côté"
  steps: |-
    1. Tenez la feuille à contre-jour, ce texte à l’endroit. Deux longs traits du recto apparaissent.
    2. Sur chaque échelle, trouvez le tiret qui se superpose au trait et lisez sa valeur.
    3. Si le trait passe entre deux tirets, prenez la moyenne de leurs valeurs.
    4. Indiquez ces deux valeurs à chaque tirage sur cette imprimante :
  no_line: Aucun trait derrière l’échelle X ? L’imprimante a retourné la feuille sur l’autre bord.

booklet:
  house_rules_on: "**Règles maison en vigueur dans cet exemplaire :** {names}. Les règles numérotées en tiennent compte et font foi."
  components: Matériel
  rules: Les règles
  adds_to: Ces règles complètent celles de {title}, qui ont leur propre livret.
  bases: Chaque règle se termine par son origine.
  printed_means: "**Livret :** les règles du jeu original le disent."
  publisher_means: "**Éditeur :** la FAQ ou l’application de l’éditeur le dit."
  ours_means: "**Notre choix :** cette édition tranche, faute d’autre réponse."
  printed: livret
  publisher: éditeur
  ours: notre choix
  house_rule: règle maison
  house_rules: Règles maison
  variants: Règles maison et variantes
  agree: Mettez-vous d’accord avant de commencer. Chacune remplace la règle dont elle porte le numéro.
  is_on: "{name}, en vigueur ici"
  turns_on: Elle active {names}.
  agreed_time: le temps convenu
  chosen_file: le fichier choisi
  file: FICHIER
  glossary: Glossaire
  referee: L’arbitre
  referee_scores: Aucun ordinateur n’est nécessaire pour jouer. Si vous en avez un, la commande **referee** tient la marque et la pendule sur un seul écran, en anglais.
  referee_ask: "**referee ask** prend une question posée avec vos mots, dans la langue d’origine du jeu, et cite la règle qui y répond."
  referee_rule: "**referee rule** prend un numéro de ce livret et affiche cette règle avec celles qui s’y rapportent. Ajoutez **--lang fr** pour la lire en français."
  referee_new: "**referee new** accepte **--house**, suivi du nom court imprimé à côté d’une règle maison."

alerts:
  note: Remarque
  tip: Conseil
  important: Essentiel
  warning: Avertissement
  caution: Attention

assembly:
  heading: Fabriquer le jeu
  printing: "**Imprimez à 100 %** (taille réelle), sur le papier le plus épais qu’accepte votre imprimante. Vérifiez la réglette de 50 mm de la première planche."
  cards: "**Cartes.** {printing} Découpez d’un repère à l’autre."
  board: "**Plateau.** Imprimez board.pdf en recto seul et découpez-le. S’il est en plusieurs parties, collez chaque bande pâle sous la partie suivante, comme l’indique le plan."
  pieces: "**Pièces.** {printing} Coupez les traits pleins et pliez les éventuels pointillés."
  box: "**Boîte.** Imprimez box.pdf sur papier cartonné. Coupez les traits pleins, marquez et pliez les pointillés, puis collez chaque languette à l’intérieur."
  duplex: Imprimez {file} en recto verso, en retournant sur le bord long.
  duplex-short: Imprimez {file} en recto verso, en retournant sur le bord court.
  fold: Imprimez {file} en recto seul. Pliez chaque planche sur ses pointillés et collez les deux moitiés.
  separate: Imprimez {file} en recto seul. Remettez les feuilles dans le même ordre, retournées de gauche à droite, le haut toujours en premier, puis imprimez {backs}.
  none: Imprimez {file} en recto seul et utilisez des protège-cartes à dos opaque.
  one_sided: Imprimez {file} en recto seul.

changes:
  added: "{name} : ajout"
  removed: "{name} : retrait"
  changed: "{name} : {edits}"
  redrawn: aspect modifié

release:
  contents: Choisissez un dossier, selon la langue, le papier et l'encre. Imprimez ses PDF à 100 % (taille réelle).
  colour: couleur
  low: encre réduite
  changes: Changements depuis la version {version}
  unchanged: Rien de ce qui s'imprime n'a changé.
  credits: Crédits
  made_with: Réalisé avec ascension-pnp. Ses polices intégrées sont sous licence SIL OFL 1.1.

table:
  shuffle: Mélanger
  recall: Ramasser
  hand: Votre main, cachée aux autres

godslayer:
  hero: héros
  kind: "{type} {faction}"
  pool: Réserve d’honneur
  pool_hint: "{n} points d’honneur par joueur. Un cristal blanc en vaut 1, un rouge 5."
  line: La rangée centrale

tower:
  god: Dieu
  guild: Guilde
  god_of: "{faction} · divinité : {domain}"
  faction_god: "{faction} · divinité"
  roll: Faites
  to_pass: pour passer
  spawning: Entrez par une case jaune. On ne combat pas sur le jaune.
  spawn: ENTRÉE {number}
  gate: Porte
  face_a_god: DÉFI DIVIN
  promised_land: La Terre promise
  ones: Unités
  tens: Diz.

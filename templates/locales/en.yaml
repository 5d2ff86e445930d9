# Every word that pnp prints itself. A game's own locales/en.yaml replaces any of these.
# {name} stands for a value. A text with 'one' and 'other' takes the form that the number {n} calls for.

grammar:
  # From 0 to 20, as they stand before a noun.
  numbers: no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty
  # Words for 'a' that a noun may bring with it, as in count(n, 'une carte'). A bare noun gets one of the next two.
  articles: a an
  one: a {noun}
  one_before_vowel: an {noun}
  # OLD>NEW, for a noun whose plural is not given. The first ending that fits is replaced. _ starts a word.
  plural_endings: _die>_dice _man>_men _ox>_oxen woman>women talisman>talismans sman>smen child>children foot>feet
    _tooth>_teeth mouse>mice goose>geese sheep>sheep deer>deer fish>fish hero>heroes potato>potatoes
    torpedo>torpedoes volcano>volcanoes domino>dominoes elf>elves wolf>wolves half>halves thief>thieves leaf>leaves
    dwarf>dwarves knife>knives life>lives ay>ays ey>eys oy>oys uy>uys y>ies monarch>monarchs ch>ches sh>shes
    ss>sses us>uses s>s x>xes z>zes >s
  decimal: "."
  thousands: ","
  and: and
  or: or
  clauses: "{first}, and {second}"
  labelled: "{label}: {value}"
  field: "**{label}:** {value}"
  size: "{width} x {height} mm"

counts:
  cards: {one: "{n} card", other: "{n} cards"}
  pieces: {one: "{n} piece", other: "{n} pieces"}
  designs: {one: "{n} design", other: "{n} designs"}
  hours: {one: "{n} hour", other: "{n} hours"}
  minutes: {one: "{n} minute", other: "{n} minutes"}
  seconds: {one: "{n} second", other: "{n} seconds"}
  one_hour: one hour
  one_minute: one minute
  one_second: one second

parts:
  cards: cards
  board: board
  pieces: pieces
  rulebook: rulebook
  box: box
  changes: changes

sheets:
  cards: sheet {number} of {total}
  pieces: pieces {number} of {total}
  box: box {number} of {total}
  backs: "{sheet} (backs)"
  one_sided: Print at 100% (actual size), one-sided.
  long_edge: Print at 100% (actual size), two-sided, flip on the long edge.
  short_edge: Print at 100% (actual size), two-sided, flip on the short edge.
  fronts_first: Print at 100% (actual size), one-sided. Then feed these sheets again for their backs.
  feeding: Feed the same sheet again at 100%, turned over from side to side, with its top edge still going in first.
  folding: Fold on the dashes, glue, then cut.
  cutting: Cut solid lines; fold dashed ones.
  fold: fold
  ruler: "{length} mm"
  version: version {version}
  author: by {author}
  icon_credit: "Icons: game-icons.net (CC BY 3.0), through RPG Awesome."

board:
  name: Board
  tile: Tile {number} of {total}
  tile_sheet: board tile {number} of {total}
  joining: |-
    Cut round each tile on the solid line. Glue the pale overlap strips, and lay the
    next tile over each, up to the dashes. The map shows how the tiles join.
  overlap: "overlap: glue under tile {number}"

box:
  printing: Print at 100% (actual size) on card. Cut solid lines; fold dashed ones.
  cutting: Cut round the outside, and along the solid lines beside the lid. Score the dashes and fold them all back.
  join_one: Glue the long tab inside the free edge of the back, to make a tube.
  join_two: Glue each half's long tab inside the free edge of the other half, to make one tube.
  closing: At the base, fold in the side flaps, glue them, and tuck in the end. The lid closes the same way, without glue.
  glue: glue
  glue_front: glue inside the front
  glue_back: glue inside the back
  holds:
    one: "{n} card, without sleeves. An unofficial print-and-play edition."
    other: "{n} cards, without sleeves. An unofficial print-and-play edition."
  holds_sleeved:
    one: "{n} card, in sleeves. An unofficial print-and-play edition."
    other: "{n} cards, in sleeves. An unofficial print-and-play edition."

score_pad:
  name: Score pad
  player: Player
  total: Total

dice:
  glue: glue
  d4: "**{name}.** Fold the dashes back and glue the tabs inside. Read the number at the top."
  d6: "**{name}.** Fold the dashes back and glue the tabs inside. Close the 6 last."

calibration:
  title: Duplex test
  front: "Duplex test: front"
  feeding: Print page 1 at 100%. For page 2, feed it again, turned from side to side, top edge first.
  turn_over: Turn over, and read the other side.
  back: "Duplex test: read this side"
  steps: |-
    1. Hold the sheet up to a light, with these words upright. Two long lines show through from the front.
    2. In each ladder, find the dash that lies on the line, and read its figure.
    3. If the line runs between two dashes, take the figure half way between theirs.
    4. Give both figures whenever you build for this printer:
  no_line: No line behind the X ladder? The printer flipped the sheet on the other edge.

booklet:
  house_rules_on: "**This copy has house rules on:** {names}. The numbered rules include them, and have the last word."
  components: Components
  rules: The rules
  adds_to: These add to the rules of {title}, which are in its own booklet.
  bases: Each rule ends with its basis.
  printed_means: "**Printed:** the original game's rules say so."
  publisher_means: "**Publisher:** the publisher's FAQ or app says so."
  ours_means: "**Ours:** this edition's own ruling, where nothing else settles it."
  printed: printed
  publisher: publisher
  ours: ours
  house_rule: house rule
  house_rules: House rules
  variants: House rules and variants
  agree: Agree on any of these before you start. Each takes the place of the rule whose number it gives.
  is_on: "{name}, on in this copy"
  turns_on: It turns on {names}.
  agreed_time: the agreed time
  chosen_file: the chosen file
  file: FILE
  glossary: Glossary
  referee: The referee
  referee_scores: You need no computer to play. If one is at hand, the **referee** command keeps the score and the clock on one screen.
  referee_ask: "**referee ask** takes a question in your own words, and quotes the rule that answers it."
  referee_rule: "**referee rule** takes any number in this booklet, and shows that rule with those related to it."
  referee_new: "**referee new** takes **--house** and the short name that is printed beside a house rule."

# Over a Markdown panel that starts with [!NOTE] or the like.
alerts:
  note: Note
  tip: Tip
  important: Important
  warning: Warning
  caution: Caution

assembly:
  heading: Making the kit
  printing: "**Print at 100%** (actual size), on the heaviest paper that your printer takes. Check the 50 mm ruler on the first sheet."
  cards: "**Cards.** {printing} Cut from mark to mark."
  board: "**Board.** Print board.pdf one-sided, and cut it out. If it comes in tiles, glue each pale strip under the next tile, as its map shows."
  pieces: "**Pieces.** {printing} Cut the solid lines, and fold any dashed ones."
  box: "**Box.** Print box.pdf on card. Cut the solid lines, score and fold the dashed ones, and glue each tab inside."
  duplex: Print {file} two-sided, flipping on the long edge.
  duplex-short: Print {file} two-sided, flipping on the short edge.
  separate: Print {file} one-sided. Feed the sheets again in the same order, turned over from side to side with the top edge still going in first, and print {backs}.
  fold: Print {file} one-sided. Fold each sheet on its dashed line, and glue the halves together.
  none: Print {file} one-sided, and use sleeves with solid backs.
  one_sided: Print {file} one-sided.

changes:
  added: "{name}: new"
  removed: "{name}: removed"
  changed: "{name}: {edits}"
  redrawn: looks different

release:
  contents: Choose one folder, for your language, paper and ink. Print its PDFs at 100% (actual size).
  colour: colour
  low: low ink
  changes: Changes since version {version}
  unchanged: Nothing that prints has changed.
  credits: Credits
  made_with: Made with ascension-pnp. Its built-in fonts are under the SIL OFL 1.1.

table:
  shuffle: Shuffle
  recall: Recall
  hand: Your hand, which only you can see

godslayer:
  hero: hero
  kind: "{faction} {type}"
  pool: Honour pool
  pool_hint: "{n} honour for each player. A white crystal is worth 1, and a red one 5."
  line: The centre line

tower:
  god: God
  guild: Guild
  god_of: "{faction} god of {domain}"
  faction_god: "{faction} god"
  roll: Roll
  to_pass: to pass
  spawning: Spawn on any yellow square. Nobody fights on yellow.
  spawn: SPAWN {number}
  gate: Gate
  face_a_god: FACE A GOD
  promised_land: The Promised Land
  ones: Ones
  tens: Tens

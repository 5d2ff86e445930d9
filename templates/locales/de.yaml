# German, model-written. en.yaml says how these files work.

grammar:
  numbers: null ein zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn
    siebzehn achtzehn neunzehn zwanzig
  articles: ein eine einen einem einer eines
  one: 1 {noun}
  one_before_vowel: 1 {noun}
  plural_endings: e>en ung>ungen heit>heiten keit>keiten ion>ionen er>er el>el en>en >e
  decimal: ","
  thousands: "."
  and: und
  or: oder
  clauses: "{first} und {second}"
  labelled: "{label}: {value}"
  field: "**{label}:** {value}"
  size: "{width} x {height} mm"

counts:
  cards: {one: "{n} Karte", other: "{n} Karten"}
  pieces: {one: "{n} Spielteil", other: "{n} Spielteile"}
  designs: {one: "{n} Motiv", other: "{n} Motive"}
  hours: {one: "{n} Stunde", other: "{n} Stunden"}
  minutes: {one: "{n} Minute", other: "{n} Minuten"}
  seconds: {one: "{n} Sekunde", other: "{n} Sekunden"}
  one_hour: eine Stunde
  one_minute: eine Minute
  one_second: eine Sekunde

parts:
  cards: Karten
  board: Spielplan
  pieces: Spielteile
  rulebook: Regelheft
  box: Schachtel
  changes: Änderungen

sheets:
  cards: Bogen {number} von {total}
  pieces: Spielteile {number} von {total}
  box: Schachtel {number} von {total}
  backs: "{sheet} (Rückseiten)"
  one_sided: In Originalgröße (100 %) drucken, einseitig.
  long_edge: In Originalgröße (100 %) drucken, beidseitig, lange Kante.
  short_edge: In Originalgröße (100 %) drucken, beidseitig, kurze Kante.
  fronts_first: In Originalgröße (100 %) drucken, einseitig. Die Bögen dann für die Rückseiten erneut einlegen.
  feeding: Denselben Bogen seitlich gewendet einlegen, die Oberkante wieder voran, und mit 100 % drucken.
  folding: Falten, kleben, dann schneiden.
  cutting: Linien schneiden, Strichlinien falten.
  fold: falten
  ruler: "{length} mm"
  version: Version {version}
  author: von {author}
  icon_credit: "Symbole: game-icons.net (CC BY 3.0), über RPG Awesome."

board:
  name: Spielplan
  tile: Teil {number} von {total}
  tile_sheet: Spielplan {number} von {total}
  joining: |-
    Jedes Teil an der durchgezogenen Linie ausschneiden. Kleber auf die hellen Streifen geben
    und das nächste Teil bis zur Strichlinie auflegen. Die Skizze zeigt die Anordnung.
  overlap: unter Teil {number} kleben

box:
  printing: In Originalgröße (100 %) auf Karton drucken. Linien schneiden, Strichlinien falten.
  cutting: Den Umriss und die durchgezogenen Linien am Deckel schneiden. Alle Strichlinien rillen und nach hinten falten.
  join_one: Die lange Lasche innen an die freie Kante der Rückseite kleben, sodass eine Hülse entsteht.
  join_two: Die lange Lasche jeder Hälfte innen an die freie Kante der anderen kleben, sodass eine Hülse entsteht.
  closing: Am Boden die Seitenklappen einfalten, festkleben und die Zunge einstecken. Der Deckel schließt ebenso, ohne Kleber.
  glue: kleben
  glue_front: innen an die Vorderseite
  glue_back: innen an die Rückseite
  holds:
    one: "{n} Karte, ohne Hüllen. Eine inoffizielle Ausgabe zum Selbstausdrucken."
    other: "{n} Karten, ohne Hüllen. Eine inoffizielle Ausgabe zum Selbstausdrucken."
  holds_sleeved:
    one: "{n} Karte, in Hüllen. Eine inoffizielle Ausgabe zum Selbstausdrucken."
    other: "{n} Karten, in Hüllen. Eine inoffizielle Ausgabe zum Selbstausdrucken."

score_pad:
  name: Wertungsblock
  player: Name
  total: Summe

dice:
  glue: kleben
  d4: "**{name}.** Strichlinien nach hinten falten, Laschen innen ankleben. Es zählt die Zahl an der Spitze."
  d6: "**{name}.** Strichlinien nach hinten falten, Laschen innen ankleben. Die 6 zuletzt schließen."

calibration:
  title: Duplex-Test
  front: "Duplex-Test: Vorderseite"
  feeding: Seite 1 mit 100 % drucken. Für Seite 2 seitlich gewendet einlegen, die Oberkante voran.
  turn_over: Bitte wenden und die andere Seite lesen.
  back: "Duplex-Test: diese Seite lesen"
  steps: |-
    1. Halte das Blatt aufrecht gegen das Licht. Von der Vorderseite scheinen zwei lange Linien durch.
    2. Suche auf jeder Skala den Strich, der auf der Linie liegt, und lies seinen Wert ab.
    3. Verläuft die Linie zwischen zwei Strichen, nimm die Mitte ihrer Werte.
    4. Gib beide Werte bei jedem Druck mit diesem Drucker an:
  no_line: Keine Linie hinter der X-Skala? Dann hat der Drucker das Blatt über die andere Kante gewendet.

booklet:
  house_rules_on: "**In diesem Exemplar gelten Hausregeln:** {names}. Die nummerierten Regeln enthalten sie und haben das letzte Wort."
  components: Spielmaterial
  rules: Die Regeln
  adds_to: Diese Regeln ergänzen die von {title}, die in einem eigenen Heft stehen.
  bases: Am Ende jeder Regel steht ihre Quelle.
  printed_means: "**Anleitung:** So steht es in den Regeln des Originalspiels."
  publisher_means: "**Verlag:** So sagen es die FAQ oder die App des Verlags."
  ours_means: "**Eigene:** So entscheidet diese Ausgabe, wo sonst nichts die Frage klärt."
  printed: Anleitung
  publisher: Verlag
  ours: eigene
  house_rule: Hausregel
  house_rules: Hausregeln
  variants: Hausregeln und Varianten
  agree: Einigt euch vor dem Spiel, welche davon gelten. Jede ersetzt die Regel, deren Nummer sie trägt.
  is_on: "{name}, gilt hier"
  turns_on: Damit gilt auch {names}.
  agreed_time: die vereinbarte Zeit
  chosen_file: die gewählte Datei
  file: DATEI
  glossary: Glossar
  referee: Der Schiedsrichter
  referee_scores: Zum Spielen braucht ihr keinen Computer. Ist einer zur Hand, zeigt der Befehl **referee** Punktestand und Uhr auf einem Bildschirm, auf Englisch.
  referee_ask: "**referee ask** nimmt eine frei formulierte Frage in der Originalsprache des Spiels und zitiert die passende Regel."
  referee_rule: "**referee rule** nimmt eine Nummer aus diesem Heft und zeigt diese Regel samt den verwandten. Mit **--lang de** erscheint sie auf Deutsch."
  referee_new: "**referee new** nimmt **--house** und den Kurznamen, der neben einer Hausregel steht."

alerts:
  note: Hinweis
  tip: Tipp
  important: Wichtig
  warning: Warnung
  caution: Vorsicht

assembly:
  heading: Das Spiel basteln
  printing: "**Drucke in Originalgröße** (100 %), auf dem stärksten Papier, das dein Drucker verträgt. Miss das 50-mm-Lineal auf dem ersten Bogen nach."
  cards: "**Karten.** {printing} Schneide von Marke zu Marke."
  board: "**Spielplan.** Drucke board.pdf einseitig und schneide ihn aus. Hat er mehrere Teile, klebe jeden hellen Streifen unter das nächste Teil, wie es die Skizze zeigt."
  pieces: "**Spielteile.** {printing} Schneide an den durchgezogenen Linien und falte an den gestrichelten."
  box: "**Schachtel.** Drucke box.pdf auf Karton. Schneide an den durchgezogenen Linien, rille und falte die gestrichelten und klebe jede Lasche innen an."
  duplex: Drucke {file} beidseitig, über die lange Kante gewendet.
  duplex-short: Drucke {file} beidseitig, über die kurze Kante gewendet.
  fold: Drucke {file} einseitig. Falte jeden Bogen an der Strichlinie und klebe die Hälften zusammen.
  separate: Drucke {file} einseitig. Lege die Bögen in derselben Reihenfolge erneut ein, seitlich gewendet und wieder mit der Oberkante voran, und drucke {backs}.
  none: Drucke {file} einseitig und verwende Hüllen mit blickdichter Rückseite.
  one_sided: Drucke {file} einseitig.

changes:
  added: "{name}: neu"
  removed: "{name}: entfernt"
  changed: "{name}: {edits}"
  redrawn: sieht anders aus

release:
  contents: Einen Ordner nach Sprache, Papier und Tinte wählen. Seine PDFs mit 100 % (Originalgröße) drucken.
  colour: Farbe
  low: wenig Tinte
  changes: Änderungen seit Version {version}
  unchanged: Am Gedruckten hat sich nichts geändert.
  credits: Mitwirkende
  made_with: Erstellt mit ascension-pnp. Die eingebauten Schriften stehen unter der SIL OFL 1.1.

table:
  shuffle: Mischen
  recall: Einsammeln
  hand: Deine Hand, nur für dich sichtbar

godslayer:
  hero: Held
  kind: "{faction} {type}"
  pool: Ehrenvorrat
  pool_hint: "{n} Ehre pro Person. Ein weißer Kristall zählt 1, ein roter 5."
  line: Die Mittelreihe

tower:
  god: Gott
  guild: Gilde
  god_of: "{faction} · Gottheit: {domain}"
  faction_god: "{faction} · Gottheit"
  roll: Würfle
  to_pass: für Einlass
  spawning: Start auf jedem gelben Feld. Auf Gelb wird nicht gekämpft.
  spawn: START {number}
  gate: Tor
  face_a_god: PRÜFUNG
  promised_land: Das Gelobte Land
  ones: Einer
  tens: Zehner

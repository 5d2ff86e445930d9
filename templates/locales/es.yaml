# Spanish, model-written. en.yaml says how these files work.

grammar:
  numbers: cero un dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis
    diecisiete dieciocho diecinueve veinte
  articles: un una
  one: 1 {noun}
  one_before_vowel: 1 {noun}
  plural_endings: a>as e>es i>is o>os u>us é>és z>ces ón>ones án>anes ín>ines és>eses s>s >es
  decimal: ","
  thousands: "\u00a0"
  and: "y"
  or: o
  clauses: "{first} y {second}"
  labelled: "{label}: {value}"
  field: "**{label}:** {value}"
  size: "{width} x {height} mm"

counts:
  cards: {one: "{n} carta", other: "{n} cartas"}
  pieces: {one: "{n} pieza", other: "{n} piezas"}
  designs: {one: "{n} diseño", other: "{n} diseños"}
  hours: {one: "{n} hora", other: "{n} horas"}
  minutes: {one: "{n} minuto", other: "{n} minutos"}
  seconds: {one: "{n} segundo", other: "{n} segundos"}
  one_hour: una hora
  one_minute: un minuto
  one_second: un segundo

parts:
  cards: cartas
  board: tablero
  pieces: piezas
  rulebook: reglamento
  box: caja
  changes: cambios

sheets:
  cards: hoja {number} de {total}
  pieces: piezas {number} de {total}
  box: caja {number} de {total}
  backs: "{sheet} (dorsos)"
  one_sided: Imprime al 100 % (tamaño real), a una cara.
  long_edge: Imprime al 100 % (tamaño real), a doble cara, borde largo.
  short_edge: Imprime al 100 % (tamaño real), a doble cara, borde corto.
  fronts_first: Imprime al 100 % (tamaño real), a una cara. Después vuelve a cargar estas hojas para los dorsos.
  feeding: Vuelve a cargar la misma hoja, al 100 %, volteada de lado y con el borde superior por delante.
  folding: Dobla por los guiones, pega y corta.
  cutting: Corta las líneas y dobla los guiones.
  fold: doblar
  ruler: "{length} mm"
  version: versión {version}
  author: de {author}
  icon_credit: "Iconos: game-icons.net (CC BY 3.0), a través de RPG Awesome."

board:
  name: Tablero
  tile: Parte {number} de {total}
  tile_sheet: tablero {number} de {total}
  joining: |-
    Recorta cada parte por la línea continua. Pon pegamento en las franjas claras y coloca
    encima la siguiente, hasta la línea discontinua. El plano muestra cómo se unen.
  overlap: pegar bajo la parte {number}

box:
  printing: Imprime al 100 % (tamaño real) en cartulina. Corta las líneas y dobla los guiones.
  cutting: Recorta el contorno y las líneas continuas junto a la tapa. Marca las discontinuas y dóblalas todas hacia atrás.
  join_one: Pega la pestaña larga por dentro del borde libre del dorso, para formar un tubo.
  join_two: Pega la pestaña larga de cada mitad por dentro del borde libre de la otra, para formar un tubo.
  closing: En la base, dobla y pega las solapas laterales, y mete la lengüeta. La tapa se cierra igual, sin pegamento.
  glue: pegar
  glue_front: pegar bajo el frente
  glue_back: pegar bajo el dorso
  holds:
    one: "{n} carta, sin fundas. Edición no oficial para imprimir y jugar."
    other: "{n} cartas, sin fundas. Edición no oficial para imprimir y jugar."
  holds_sleeved:
    one: "{n} carta, con fundas. Edición no oficial para imprimir y jugar."
    other: "{n} cartas, con fundas. Edición no oficial para imprimir y jugar."

score_pad:
  name: Hoja de puntuación
  player: Jugador
  total: Total

dice:
  glue: pegar
  d4: "**{name}.** Dobla por los guiones y pega las pestañas por dentro. Cuenta el número del vértice."
  d6: "**{name}.** Dobla por los guiones y pega las pestañas por dentro. Cierra el 6 al final."

calibration:
  title: Prueba a doble cara
  front: "Prueba a doble cara: anverso"
  feeding: Imprime la página 1 al 100 %. Para la 2, cárgala volteada de lado, con el borde superior por delante.
  turn_over: Da la vuelta a la hoja y lee la otra cara.
  back: "Prueba a doble cara: lee esta cara"
  steps: |-
    1. Mira la hoja al trasluz, con este texto derecho. Se ven dos líneas largas del anverso.
    2. En cada escala, busca la marca que coincide con la línea y lee su valor.
    3. Si la línea pasa entre dos marcas, toma el valor intermedio.
    4. Indica los dos valores siempre que uses esta impresora:
  no_line: ¿No hay línea tras la escala X? La impresora ha volteado la hoja por el otro borde.

booklet:
  house_rules_on: "**En este ejemplar rigen reglas caseras:** {names}. Las reglas numeradas las incluyen y tienen la última palabra."
  components: Componentes
  rules: Las reglas
  adds_to: Estas reglas se suman a las de {title}, que tienen su propio reglamento.
  bases: Cada regla termina con su origen.
  printed_means: "**Reglamento:** lo dicen las reglas del juego original."
  publisher_means: "**Editorial:** lo dicen las preguntas frecuentes o la aplicación de la editorial."
  ours_means: "**Propia:** decisión de esta edición, cuando nada más lo resuelve."
  printed: reglamento
  publisher: editorial
  ours: propia
  house_rule: regla casera
  house_rules: Reglas caseras
  variants: Reglas caseras y variantes
  agree: Hay que acordarlas antes de empezar. Cada una sustituye a la regla cuyo número indica.
  is_on: "{name}, en vigor aquí"
  turns_on: Activa {names}.
  agreed_time: el tiempo acordado
  chosen_file: el archivo elegido
  file: ARCHIVO
  glossary: Glosario
  referee: El árbitro
  referee_scores: No hace falta un ordenador para jugar. Si hay uno a mano, el comando **referee** lleva la puntuación y el reloj en una sola pantalla, en inglés.
  referee_ask: "**referee ask** recibe una pregunta con tus palabras, en el idioma original del juego, y cita la regla que la responde."
  referee_rule: "**referee rule** recibe un número de este reglamento y muestra esa regla con las relacionadas. Añade **--lang es** para leerla en español."
  referee_new: "**referee new** admite **--house** y el nombre corto que figura junto a una regla casera."

alerts:
  note: Nota
  tip: Consejo
  important: Importante
  warning: Advertencia
  caution: Cuidado

assembly:
  heading: Cómo montar el juego
  printing: "**Imprime al 100 %** (tamaño real), en el papel más grueso que admita tu impresora. Comprueba la escala de 50 mm de la primera hoja."
  cards: "**Cartas.** {printing} Corta de marca a marca."
  board: "**Tablero.** Imprime board.pdf a una cara y recórtalo. Si viene en varias partes, pega cada franja clara bajo la parte siguiente, como indica el plano."
  pieces: "**Piezas.** {printing} Corta por las líneas continuas y dobla por las discontinuas, si las hay."
  box: "**Caja.** Imprime box.pdf en cartulina. Corta por las líneas continuas, marca y dobla las discontinuas, y pega cada pestaña por dentro."
  duplex: Imprime {file} a doble cara, volteando por el borde largo.
  duplex-short: Imprime {file} a doble cara, volteando por el borde corto.
  fold: Imprime {file} a una cara. Dobla cada hoja por la línea discontinua y pega las dos mitades.
  separate: Imprime {file} a una cara. Vuelve a cargar las hojas en el mismo orden, volteadas de lado y con el borde superior por delante, e imprime {backs}.
  none: Imprime {file} a una cara y usa fundas de dorso opaco.
  one_sided: Imprime {file} a una cara.

changes:
  added: "{name}: se añade"
  removed: "{name}: se retira"
  changed: "{name}: {edits}"
  redrawn: cambia de aspecto

release:
  contents: Elige una carpeta según el idioma, el papel y la tinta. Imprime sus PDF al 100 % (tamaño real).
  colour: color
  low: poca tinta
  changes: Cambios desde la versión {version}
  unchanged: No ha cambiado nada de lo que se imprime.
  credits: Créditos
  made_with: Hecho con ascension-pnp. Sus fuentes integradas tienen la licencia SIL OFL 1.1.

table:
  shuffle: Barajar
  recall: Recoger
  hand: Tu mano, que solo ves tú

godslayer:
  hero: héroe
  kind: "{type} {faction}"
  pool: Reserva de honor
  pool_hint: "{n} de honor por jugador. Un cristal blanco vale 1, y uno rojo, 5."
  line: La fila central

tower:
  god: Dios
  guild: Gremio
  god_of: "{faction} · deidad: {domain}"
  faction_god: "{faction} · deidad"
  roll: Saca
  to_pass: para pasar
  spawning: Entra por cualquier casilla amarilla. En ellas no se lucha.
  spawn: SALIDA {number}
  gate: Puerta
  face_a_god: RETO DIVINO
  promised_land: La Tierra Prometida
  ones: Unid.
  tens: Dec.

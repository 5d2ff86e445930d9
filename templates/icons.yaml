# Icons for [name] in text, besides the RPG Awesome glyphs. Paths are drawn in a square of 100.
icons:
  sword: {glyph: broadsword}
  heart: {glyph: hearts, characters: "♥❤"}
  star:
    path: M 50 3 L 63.5 34 L 99 38 L 72.5 61 L 80.5 96 L 50 78 L 19.5 96 L 27.5 61 L 1 38 L 36.5 34 Z
    characters: "★⭐"
  triangle: {path: M 50 6 L 99 93 L 1 93 Z}
  circle: {path: M 5 50 A 45 45 0 0 1 95 50 A 45 45 0 0 1 5 50 Z, characters: "●⬤"}
  square: {path: M 10 10 H 90 V 90 H 10 Z, characters: "■◼"}
  lozenge: {path: M 50 2 L 92 50 L 50 98 L 8 50 Z, characters: "◆"}
  hexagon: {path: M 50 2 L 92 26 V 74 L 50 98 L 8 74 V 26 Z, characters: "⬢⬣"}
  arrow: {path: M 2 41 H 55 V 18 L 98 53 L 55 88 V 65 H 2 Z, characters: "➜➔➡➤➞►"}
  tick: {path: M 2 58 L 16 44 L 37 65 L 84 12 L 98 26 L 37 93 Z, characters: "✓✔"}
  cross: {path: M 8 22 L 22 8 L 50 36 L 78 8 L 92 22 L 64 50 L 92 78 L 78 92 L 50 64 L 22 92 L 8 78 L 36 50 Z, characters: "✗✘"}
  coin:
    path: >-
      M 3 50 A 47 47 0 0 1 97 50 A 47 47 0 0 1 3 50 Z M 14 50 A 36 36 0 0 0 86 50 A 36 36 0 0 0 14 50 Z
      M 21 50 A 29 29 0 0 1 79 50 A 29 29 0 0 1 21 50 Z

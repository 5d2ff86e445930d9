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
  suit-heart: {path: M 50 97 C 40 76 5 56 5 29 C 5 13 16 4 28 4 C 39 4 47 12 50 24 C 53 12 61 4 72 4 C 84 4 95 13 95 29 C 95 56 60 76 50 97 Z}
  suit-diamond: {path: M 50 0 Q 67 28 89 50 Q 67 72 50 100 Q 33 72 11 50 Q 33 28 50 0 Z}
  suit-spade:
    path: >-
      M 50 0 C 60 22 93 40 93 62 C 93 75 84 82 73 82 C 64 82 57 77 53 69 C 54 83 58 93 67 99 H 33 C 42 93 46 83 47 69
      C 43 77 36 82 27 82 C 16 82 7 75 7 62 C 7 40 40 22 50 0 Z
  suit-club:
    path: >-
      M 50 1 C 63 1 72 11 72 22 C 72 30 68 37 62 43 C 80 31 98 42 98 59 C 98 72 88 81 77 81 C 66 81 57 75 53 65
      C 54 82 58 93 67 99 H 33 C 42 93 46 82 47 65 C 43 75 34 81 23 81 C 12 81 2 72 2 59 C 2 42 20 31 38 43
      C 32 37 28 30 28 22 C 28 11 37 1 50 1 Z

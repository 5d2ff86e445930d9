# The colours and landscapes that the layouts in templates/layouts/tower use.
colour: "#1d2a52"
accent: "#d9ae52"
cover: cover
backdrop:
  sky: ["#141c4a", "#4a5fae", "#ffcf94"]
  light: "#fff2c9"
  shade: "#0d1230"
  land: [mountains, clouds, pines]
  emblem: tower

sides:
  Red: {colour: "#c22a26", symbol: helmet}
  Blue: {colour: "#1b4fa6", symbol: knight-helmet}

squares:
  spawn: "#ffd23c"
  climb: "#5db2f0"
  summit: "#8a3fc6"

# Each colour has a name and a symbol too (its icon in game.yaml), for greyscale and colour-blind players.
factions:
  Crimson: {colour: "#b3242a", sky: ["#3a0910", "#c23a22", "#ffc46b"], shade: "#1d0508", land: [mountains, works, rocks]}
  Amber: {colour: "#dc9a12", sky: ["#9c4a0c", "#f0a526", "#fff3b8"], shade: "#3d1c05", land: [hills, temples, hills]}
  Jade: {colour: "#238a4c", sky: ["#0a4a45", "#47a86b", "#eef5ad"], shade: "#072415", land: [mountains, grove, grass]}
  Azure: {colour: "#1a72c0", sky: ["#0a2d6e", "#2a8fd6", "#d0f5f7"], shade: "#061c42", land: [clouds, waves, waves]}
  Violet: {colour: "#7136a8", sky: ["#120a30", "#552a94", "#e596dc"], shade: "#0d061d", land: [spires, deadwood, rocks]}
  Silver: {colour: "#8b95a1", sky: ["#2b3340", "#7d8b9c", "#eef2f5"], shade: "#141922", land: [mountains, castle, clouds]}

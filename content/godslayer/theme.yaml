# The colours and landscapes that the layouts in templates/layouts/godslayer use.
colour: "#2a1d45"
accent: "#d9ae52"
cover: cover
backdrop:
  sky: ["#170f33", "#6b2a63", "#f59a55"]
  light: "#ffe9b8"
  shade: "#0e0920"
  land: [mountains, castle, pines]
  emblem: lightning-sword

# land: for each layer from far to near, the kinds that a card's name picks from.
factions:
  Enlightened:
    colour: "#2374b8"
    symbol: eye
    sky: ["#123f8c", "#3f9ad9", "#e4f6fb"]
    light: "#fffbe0"
    shade: "#0b2350"
    metal: ["#ffffff", "#fff0b8", "#eab54a"]
    land: [mountains clouds, temples temples ruins, clouds hills waves]
  Lifebound:
    colour: "#3d8a35"
    symbol: leaf
    sky: ["#0f5d5a", "#58ad6c", "#f4f3a6"]
    light: "#fdffd0"
    shade: "#0a2a17"
    metal: ["#ffffff", "#fbf7c4", "#c4dc62"]
    land: [mountains hills, grove pines, grass grass grove]
  Mechana:
    colour: "#c07a1c"
    symbol: cog
    sky: ["#5a2f14", "#cf8430", "#ffe6a0"]
    light: "#fff5d2"
    shade: "#26150b"
    metal: ["#ffffff", "#dff1f2", "#79aeb8"]
    land: [works mountains, works, gears]
  Void:
    colour: "#6a3aa0"
    symbol: doubled
    sky: ["#130a2e", "#54288f", "#e68ad6"]
    light: "#f6dcff"
    shade: "#0c0619"
    metal: ["#ffffff", "#e6dcff", "#a48ae6"]
    land: [spires mountains, spires ruins deadwood, rocks]

# Cards of no faction share a grey frame. Those that give strength have a warmer sky than the rest.
scholars:
  colour: "#77777c"
  symbol: castle-flag
  sky: ["#1d3145", "#56869a", "#e6f0dc"]
  light: "#f6fff4"
  shade: "#111c27"
  metal: ["#ffffff", "#e9f4f4", "#9cc3cc"]
  land: [mountains, castle, grass hills]

soldiers:
  colour: "#77777c"
  symbol: castle-flag
  sky: ["#463a4c", "#b07a6c", "#fbe2b4"]
  light: "#fff4dc"
  shade: "#241a1f"
  metal: ["#ffffff", "#eef0f3", "#a3abb8"]
  land: [mountains, castle, grass hills]

monsters:
  colour: "#9c1c1c"
  symbol: monster-skull
  sky: ["#23060c", "#a3211a", "#ffb347"]
  light: "#ffe2a0"
  shade: "#150407"
  metal: ["#fffaf0", "#f6dcae", "#dc9256"]
  land: [mountains spires, deadwood ruins spires, rocks]

# The colours and landscapes that the layouts in templates/layouts/godslayer use.
colour: "#2a1d45"
accent: "#d9ae52"
cover: cover
backdrop:
  sky: ["#170f33", "#6b2a63", "#f59a55"]
  light: "#ffe9b8"
  shade: "#0e0920"
  land: [mountains, castle, pines]
  emblem: relic-blade

# land: for each layer from far to near, the kinds that a card's name picks from.
factions:
  Enlightened:
    colour: "#2374b8"
    symbol: sun-symbol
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

no_faction:
  colour: "#77746f"
  symbol: castle-flag
  sky: ["#39485c", "#8797a3", "#f3e4c4"]
  light: "#fff8e4"
  shade: "#1c2027"
  metal: ["#ffffff", "#f5eedd", "#c9b68c"]
  land: [mountains, castle, grass hills]

monsters:
  colour: "#9c1c1c"
  symbol: monster-skull
  sky: ["#23060c", "#a3211a", "#ffb347"]
  light: "#ffe2a0"
  shade: "#150407"
  metal: ["#fffaf0", "#f6dcae", "#dc9256"]
  land: [mountains spires, deadwood ruins spires, rocks]

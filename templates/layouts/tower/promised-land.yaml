# A city in the clouds above the summit.
elements:
  - for: turn in range(-110, 111, 11)
    path: M 0 0 L -7 -150 H 7 Z
    at: [middle, 24]
    rotate: turn + 180
    fill: "#fff6dc"
    opacity: 0.13
    clip: [-8, -150, 16, 150]
  - scene: The Promised Land
    box: [middle - 62, -14, 124, 46]
    clip: M {{ middle - 58 }} 32 A 58 42 0 0 1 {{ middle + 58 }} 32 Z
    sky: ["#ffc65a", "#ffe08f", "#fffbe6"]
    light: white
    shade: "#b8761c"
    land: [temples, temples]
  - for: x, y, r in [[-66, 35, 5], [-57, 32, 8], [-45, 33, 7], [-34, 34, 6.5], [-23, 35, 6], [23, 35, 6], [34, 34, 6.5], [45, 33, 7], [57, 32, 8], [66, 35, 5], [-10, 34, 6], [10, 34, 6], [0, 34, 6]]
    ellipse: [middle + x - r * 1.3, y - r, r * 2.6, r * 1.7]
    fill: [white, white, "#e6d3ee"]
    low: hide
  - text: "{{ say('tower.promised_land') }}"
    box: [middle - 48, 4, 96, 10]
    font: display
    size: 20
    align: centre
    valign: middle
    colour: "#4a2078"
    outline: "#fff6dc"
    line: 0.5

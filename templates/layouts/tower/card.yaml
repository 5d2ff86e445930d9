# What guilds and gods share.
let:
  palette: "{{ theme.factions[card.faction | title] or theme.factions.Silver }}"
  symbol: "{{ card.faction | lower if theme.factions[card.faction | title] else 'star' }}"
  look:
    sky: "{{ palette.sky }}"
    light: "#fff6dc"
    shade: "{{ palette.shade }}"
    land: "{{ palette.land }}"
    symbol: "{{ symbol }}"
    metal: "{{ ['white', '#ffe9a8', '#e0a53a'] if card.number else ['white', '#f1f3f5', mix(palette.colour, 'white', 0.5)] }}"
  main: "{{ card.colour or palette.colour }}"
  deep: "{{ mix(main, 'black', 0.55) }}"
  gold: "#e3bb62"
  night: "#121016"

elements:
  - id: border
    rect: [0, 0, width, height]
    fill: "{{ night }}"

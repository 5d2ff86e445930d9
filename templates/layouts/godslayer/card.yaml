# Heroes, constructs, monsters and Banners. The frame's shape tells the type; its colour and symbol tell the faction.
let:
  typed: "{{ card.type | lower }}"
  kind: "{{ typed if typed in ['construct', 'monster', 'banner'] else 'hero' }}"
  plain: "{{ theme.soldiers if card.effects.strength else theme.scholars }}"
  look: "{{ theme.monsters if kind == 'monster' else theme.factions[card.faction | title] or plain }}"
  main: "{{ card.colour or look.colour }}"
  bright: "{{ mix(main, 'white', 0.22) }}"
  deep: "{{ mix(main, 'black', 0.55) }}"
  night: "#121016"
  gold: ["#fff0b8", "#d9ae52", "#9a6d1f"]
  label: "{{ say('godslayer.kind', faction=card.faction, type=card.type or say('godslayer.hero')) | trim | upper }}"
  costs: "{{ [] if card.cost is undefined else card.cost if card.cost is sequence and card.cost is not string else [card.cost] }}"

elements:
  - id: border
    rect: [0, 0, width, height]
    fill: "{{ night }}"
  - id: frame
    use: godslayer/{{ kind }}
    at: [0.6, 0.6]
    scale: [(width - 1.2) / 63, (height - 1.2) / 88]     # the frames are drawn for 63 x 88

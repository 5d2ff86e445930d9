
- {name: Wind die, name_fr: Dé du vent, layout: dice/d6, size: 66 x 94, cut: drawn}
- {name: Tide die, name_fr: Dé de marée, layout: dice/d4, size: 66 x 78, cut: drawn}
- {name: Flag, name_fr: Fanion, size: 25, back: token}

- {name: Red unit, copies: 8, size: 18 x 18, layout: tower/unit, side: Red}
- {name: Blue unit, copies: 8, size: 18 x 18, layout: tower/unit, side: Blue}

- {name: Red score marker, copies: 2, size: 10 x 10, colour: "#c22a26", icon: star}
- {name: Blue score marker, copies: 2, size: 10 x 10, colour: "#1b4fa6", icon: lozenge}

- {name: Red d4, size: 62 x 77, layout: dice/d4, cut: drawn, colour: "#c22a26"}
- {name: Blue d4, size: 62 x 77, layout: dice/d4, cut: drawn, colour: "#1b4fa6"}
- {name: d6, size: 62 x 77, layout: dice/d6, cut: drawn, colour: "#8a3fc6"}

- name: Tower reference
  copies: 2
  size: standard
  layout: reference
  title: Your turn
  text: |
    **Roll the d4, then do one of these.**
    **Spawn** a unit on any yellow square.
    **Move** one unit or stack that far.
    **Land on your own units:** they merge, and never split.
    **Land on an enemy on blue:** each roll a d4. The lower loses a unit; the attacker wins ties. Repeat until one side is gone.
    **Reach purple:** draw a god. Match its number on the d6 to score a point for each unit. Each miss costs a unit. Your guild's god lets you pass free.
    **At 20:00** finish the round. Most points wins.

# yaml-language-server: $schema=../../docs/schemas/pieces.json
- {name: Red unit, copies: 8, size: 18 x 18, layout: tower/unit, side: Red}
- {name: Blue unit, copies: 8, size: 18 x 18, layout: tower/unit, side: Blue}

- {name: Red score marker, copies: 2, size: 10 x 10, colour: "#c22a26", icon: star}
- {name: Blue score marker, copies: 2, size: 10 x 10, colour: "#1b4fa6", icon: lozenge}

- {name: Red d4, size: 62 x 86, layout: dice/d4, cut: drawn, colour: "#c22a26"}
- {name: Blue d4, size: 62 x 86, layout: dice/d4, cut: drawn, colour: "#1b4fa6"}
- {name: d6, size: 62 x 86, layout: dice/d6, cut: drawn, colour: "#8a3fc6"}

- name: Tower reference
  copies: 2
  size: standard
  layout: reference
  title: Your turn
  text: |
    **Roll the d4. Then either** spawn a unit on any yellow square, **or** move one unit or stack that far.

    *Where you land*
    **Your own units:** merge for good.
    **An enemy on blue:** each roll a d4. The lower loses a unit; the attacker wins ties. Repeat until one side is gone.
    **Purple:** draw a god. Match it on the d6 to score 1 for each unit. Each miss costs a unit. Your guild's god is a free pass.

    **After 20 minutes,** finish the round. Most points wins.

# yaml-language-server: $schema=../../docs/schemas/pieces.json
- {name: Red unit, copies: "[= referee.units]", size: 18 x 18, layout: tower/unit, side: Red}
- {name: Blue unit, copies: "[= referee.units]", size: 18 x 18, layout: tower/unit, side: Blue}

- name: Stack numbers
  copies: "[= 1 if referee.units > 1 else 0]"
  # Rows of twelve, for both sides' numbers. The layout says which they are.
  size: "144 x [= 12 * ((referee.units + [referee.units // 2, 1] | max + [referee.units // 3, 1] | max + [referee.units // 4, 1] | max + 1) // 6) or 12]"
  layout: tower/stack-numbers
  cut: drawn

- {name: Red score marker, copies: 2, size: 10 x 10, colour: "#c22a26", icon: star}
- {name: Blue score marker, copies: 2, size: 10 x 10, colour: "#1b4fa6", icon: lozenge}

# A d4 or a d6 folds up from paper. For any other die, players bring their own.
- name: Red [= fight_die]
  copies: "[= 1 if referee.fight_die in (4, 6) else 0]"
  size: 62 x 86
  layout: dice/[= fight_die]
  cut: drawn
  colour: "#c22a26"
- name: Blue [= fight_die]
  copies: "[= 1 if referee.fight_die in (4, 6) else 0]"
  size: 62 x 86
  layout: dice/[= fight_die]
  cut: drawn
  colour: "#1b4fa6"
- name: Movement [= move_die]
  copies: "[= 1 if referee.move_die in (4, 6) and not one_kind else 0]"
  size: 62 x 86
  layout: dice/[= move_die]
  cut: drawn
  colour: "#238a4c"
- name: "[= god_die]"
  copies: "[= 1 if referee.god_die in (4, 6) else 0]"
  size: 62 x 86
  layout: dice/[= god_die]
  cut: drawn
  colour: "#8a3fc6"

- name: Tower reference
  copies: 2
  size: standard
  layout: reference
  title: Your turn
  text: |
    **Roll the [= move_die]. Then either** spawn a unit on [= 'that' if house.spawn_by_roll else 'any'] yellow square, **or** move one unit or stack that far.

    *Where you land*
    **Your own units:** merge for good[= ', on blue' if house.no_yellow_stacking else '']. Put their number on top.
    **An enemy on blue:** each roll a [= fight_die]. The lower loses a unit; the attacker wins ties. Repeat until one side is gone.
    **Purple:** draw a god. Match [= 'or beat ' if house.equal_or_higher else '']it on the [= god_die] to score 1 for each unit. Each miss costs a unit. Your guild's god is a free pass.

    **After [= time],** [= 'stop' if house.stop_dead else 'finish the round']. Most points wins.

- name: First player
  size: standard
  layout: first-player
  text: Keep this all game. When time is up, [= 'stop at once' if house.stop_dead else 'play stops before your next turn'].

# A glue tab on an edge that runs right from (0, 0). Give it `edge` and `cut`, the taper at each end.
elements:
  - path: M 0 0 L {{ cut[0] }} -4.4 H {{ edge - cut[1] }} L {{ edge }} 0
    fill: "#e4e4e4"
    stroke: "#404040"
  - {text: "{{ say('dice.glue') }}", box: ["cut[0] - 1", -4, "edge - cut[0] - cut[1] + 2", 3.4], size: 6, align: centre, valign: middle}

# One face, centred on (0, 0), with `corners` numbered clockwise from the top.
elements:
  - path: M 0 {{ -2 * inner }} L {{ edge / 2 }} {{ inner }} H {{ -edge / 2 }} Z
    fill: "{{ main }}"
    low: tint
  - for: number in corners
    rotate: loop.index0 * 120
    text: "{{ number }}"
    box: [-3, -inner * 1.35, 6, inner * 0.9]
    size: edge * 0.68
    bold: yes
    align: centre
    valign: middle
    leading: 1
    colour: "{{ contrast(main) }}"

# A tapering rule with a lozenge in the middle, centred on (0, 0). Give it `reach` and `tint`.
elements:
  - path: >-
      M -{{ reach }} 0 L -2 -0.16 V 0.16 Z M {{ reach }} 0 L 2 -0.16 V 0.16 Z M -1.1 0 L 0 -0.65 L 1.1 0 L 0 0.65 Z
    fill: "{{ tint }}"
    low: hide

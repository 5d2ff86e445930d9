# Where a card lies on the mat.
elements:
  - {rect: [0, 0, 63, 88], radius: 3, fill: "{{ theme.backdrop.shade }}", opacity: 0.66}
  - {rect: [0, 0, 63, 88], radius: 3, stroke: "{{ gold }}", line: 0.8}
  - {rect: [2.5, 2.5, 58, 83], radius: 1.5, stroke: "{{ gold }}", line: 0.2, low: hide}
  - icon: "{{ place.emblem }}"
    box: [16.5, "16 if place.name else 29", 30, 30]
    colour: "{{ gold }}"
    opacity: 1 if place.name else 0.35
  - text: "{{ place.name }}"
    box: [4, 52, 55, 12]
    font: display
    size: 17
    align: centre
    valign: middle
    colour: "{{ cream }}"
  - text: "{{ place.hint }}"
    box: [5, 65, 53, 12]
    size: 11
    italic: yes
    align: centre
    colour: "{{ cream }}"

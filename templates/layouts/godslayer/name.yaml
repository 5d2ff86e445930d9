let:
  area: [5.8, 4.4, "{{ 42.6 if costs else 51.4 }}", 5.4]

elements:
  - text: "{{ card.name }}"
    box: area
    font: display
    size: 12
    plain: yes
    valign: middle
    leading: 1
    colour: "#fffaf0"

let:
  area: [5.8, 3.4, "{{ 40.6 if costs else 51.4 }}", 7.4]

elements:
  - text: "{{ card.name }}"
    box: area
    font: display
    size: 11
    plain: yes
    align: left
    valign: middle
    leading: "1.0"
    colour: "#fffaf0"

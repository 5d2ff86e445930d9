# Dashes along `crease` that show on both dark and light.
elements:
  - {path: "{{ crease }}", stroke: white, line: 0.3, low: keep}
  - {path: "{{ crease }}", stroke: black, line: 0.3, dash: [1.2, 0.9]}

# A colour's symbol on a disc, centred on (0, 0).
elements:
  - {ellipse: [-4, -4, 8, 8], fill: "#fffaf0", stroke: "{{ gold }}", line: 0.6}
  - {icon: "{{ symbol }}", box: [-2.7, -2.7, 5.4, 5.4]}

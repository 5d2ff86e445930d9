# One to ten of the suit's sign, as on a French pack. Those in the lower half stand on their heads.
let:
  corners: [[-1, -1], [1, -1], [-1, 1], [1, 1]]
  six: "{{ corners + [[-1, 0], [1, 0]] }}"
  eight: "{{ corners + [[-1, -0.333], [1, -0.333], [-1, 0.333], [1, 0.333]] }}"
  places: "{{ [[[0, 0]], [[0, -1], [0, 1]], [[0, -1], [0, 0], [0, 1]], corners, corners + [[0, 0]], six, six + [[0, -0.5]], six + [[0, -0.5], [0, 0.5]], eight + [[0, 0]], eight + [[0, -0.667], [0, 0.667]]][pips - 1] }}"
  pip: "{{ [(width - 2 * side) * 0.33, height * 0.15] | min }}"
  size: "{{ pip * 2.3 if pips == 1 else pip }}"

elements:
  - for: x, y in places
    icon: "{{ sign }}"
    at: [width / 2 + x * (width / 2 - side - 1.6 * unit - pip / 2), height / 2 + y * (height * 0.39 - pip / 2)]
    rotate: 180 if y > 0 else 0
    box: [-size / 2, -size / 2, size, size]
    colour: "{{ suit }}"

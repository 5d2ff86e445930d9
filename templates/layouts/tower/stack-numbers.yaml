# A block of numbers to cut apart: enough for each side to have up to four stacks of any sizes.
let:
  units: "{{ game.referee.units }}"
  one_side: >-
    {{ range(2, units + 1) | list + range(2, units // 2 + 1) | list + range(2, units // 3 + 1) | list
    + range(2, units // 4 + 1) | list }}
  columns: "{{ (width / 12) | int }}"

elements:
  - for: size in (one_side + one_side) | sort
    use: tower/stack-number
    at: [loop.index0 % columns * 12, loop.index0 // columns * 12]
    let: {number: "{{ size }}", across: 12}

# The game's landscape and title, at any size.
let:
  is_wide: "{{ width > height * 1.7 }}"
  tall: "{{ height * 0.3 if is_wide else [height * 0.16, width * 0.2] | min }}"
  top: "{{ height * (0.2 if is_wide else 0.04) }}"

elements:
  - id: landscape
    use: parts/backdrop
    let: {emblem: "{{ '' if is_wide else theme.backdrop.emblem }}"}
  - id: title
    text: "{{ game.title }}"
    box: [width * 0.07, top, width * 0.86, tall]
    font: display
    size: tall * 2.3
    plain: yes
    align: centre
    valign: middle
    leading: 1
    colour: "#fff3cf"
    outline: "{{ theme.backdrop.shade }}"
    line: tall * 0.035
  - id: tagline
    text: "{{ game.tagline }}"
    box: [width * 0.06, "top + tall if is_wide else height - tall * 0.62 - 2", width * 0.88, "[tall * 0.55, 5.2] | max"]
    size: "[tall * 0.7, 8] | max"
    italic: yes
    bold: yes
    align: centre
    valign: middle
    leading: 1
    colour: "#fff3cf"
    outline: "{{ theme.backdrop.shade }}"
    line: 0.3

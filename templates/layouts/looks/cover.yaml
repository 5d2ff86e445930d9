# The opening of the booklet, on the look's `panel`.
let:
  style: modern

elements:
  - id: panel
    use: "{{ style }}/panel"
    let: {tint: "{{ looks[style].colour }}", title: "{{ game.title }}", words: "{{ game.tagline }}"}

# The back of every look, on that look's `panel`.
let:
  style: modern

elements:
  - id: panel
    use: "{{ style }}/panel"
    let:
      tint: "{{ theme.colour or (bright(deck.colour) if deck is defined and game.decks > 1 else looks[style].colour) }}"
      title: "{{ game.title[:60] if width >= 30 and height >= 30 else '' }}"
      words: "{{ deck.name[:40] | replace('_', ' ') if deck is defined and game.decks > 1 and width >= 30 and height >= 30 else '' }}"

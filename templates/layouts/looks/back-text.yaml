# The back of a card that has `back_text`.
let:
  style: modern

elements:
  - id: panel
    use: looks/reading
    let:
      tint: "{{ bright(card.colour or deck.card_colour) }}"
      title: ""
      words: "{{ card.back_text }}"
      words_size: "{{ 18 if card.back_text | length < 50 else 12 }}"

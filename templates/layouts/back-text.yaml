# The back of a card that has `back_text`. It is dark where the front is light, so the two sides are told apart.
let:
  accent: "{{ card.colour or (deck.card_colour if deck is defined else '#37506b') }}"
  inset: "{{ [width, height] | min * 0.07 }}"
  unit: "{{ [width / 63, height / 76, 1.6] | min }}"

elements:
  - id: ground
    rect: [0, 0, width, height]
    fill: "{{ accent }}"
    low: hide
  - id: frame
    rect: [inset, inset, width - 2 * inset, height - 2 * inset]
    radius: 2
    stroke: "{{ mix(accent, contrast(accent), 0.55) }}"
    line: 0.4
  - id: text
    text: "{{ card.back_text }}"
    box: [inset * 1.5, inset * 1.5, width - 3 * inset, height - 3 * inset]
    size: (20 if card.back_text | length < 50 else 13) * unit
    align: centre
    valign: middle
    colour: "{{ contrast(accent) }}"

# The built-in card, with a few changes. Distances are in mm from the top left, and text sizes in points.
extends: card

let:
  shown: []               # the built-in card would list fields of your own, and this one draws them itself

elements:
  # An element with the id of a built-in one takes its place. This one centres the text.
  - id: text
    text: "{{ card.text }}"               # {{ }} holds any field of the card
    aside: "{{ card.flavour }}"
    box: [6, words_top, width - 12, foot - words_top]     # left, top, width, height
    size: 11                              # long text shrinks to fit
    align: centre
    valign: middle

  # Other elements are drawn on top, in order. This one draws a badge for each point of a card's 'wind'.
  - if: card.wind
    group:
      - for: gust in range(card.wind)
        at: [width - 8 - gust * 8, art_end - 5]
        group:
          - ellipse: [-3.5, -3.5, 7, 7]
            fill: "{{ paper }}"           # paper, deep and art_end are names from the built-in card
          - icon: lightning-bolt
            box: [-2.4, -2.4, 4.8, 4.8]
            colour: "{{ deep }}"

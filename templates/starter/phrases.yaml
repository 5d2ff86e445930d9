# The words for each effect in cards.yaml, where 'n' is the card's figure. play.py says what each one does.
whole_text: "{% if card.type == 'Ship' %}**Moor:** {% endif %}{{ text }}"
light: take {{ n }} [light]
draw: draw {{ count(n, 'card') }}
rivals_take: each other player takes {{ n }} [light]
rivals_lose: each other player loses {{ n }} [light]
lose: "*then* you lose {{ n }} [light]"

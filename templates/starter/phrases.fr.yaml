# phrases.yaml in French, model-written.
whole_text: "{% if card.type == 'Ship' %}**Amarrage :** {% endif %}{{ text }}"
light: prenez {{ n }} [light]
draw: piochez {{ count(n, 'une carte') }}
rivals_take: chaque adversaire prend {{ n }} [light]
rivals_lose: chaque adversaire perd {{ n }} [light]
lose: "*puis* vous perdez {{ n }} [light]"

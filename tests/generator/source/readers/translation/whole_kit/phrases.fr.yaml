light: prenez {{ n }} [light]
draw: {link: ", puis", says: "piochez {{ count(n, 'une carte') }}"}

light: take {{ n }} [light]
draw: {link: ", then", says: "draw {{ count(n, 'card') }}"}

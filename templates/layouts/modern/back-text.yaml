extends: looks/back-text
let: {style: modern}

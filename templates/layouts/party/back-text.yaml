extends: looks/back-text
let: {style: party}

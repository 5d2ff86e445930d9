extends: looks/back-text
let: {style: picture}

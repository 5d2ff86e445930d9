extends: looks/back-text
let: {style: playing}

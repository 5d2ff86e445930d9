extends: looks/back-text
let: {style: fantasy}

extends: looks/back
let: {style: modern}

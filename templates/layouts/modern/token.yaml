extends: looks/token
let: {style: modern}

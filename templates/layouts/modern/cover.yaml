extends: looks/cover
let: {style: modern}

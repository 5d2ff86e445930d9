extends: looks/box
let: {style: modern}

extends: looks/box
let: {style: playing}

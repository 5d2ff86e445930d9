extends: looks/back
let: {style: playing}

extends: looks/token
let: {style: playing}

extends: looks/cover
let: {style: playing}

extends: looks/token
let: {style: fantasy}

extends: looks/back
let: {style: fantasy}

extends: looks/cover
let: {style: fantasy}

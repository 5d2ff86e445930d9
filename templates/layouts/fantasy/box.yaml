extends: looks/box
let: {style: fantasy}

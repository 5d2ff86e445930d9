extends: looks/box
let: {style: picture}

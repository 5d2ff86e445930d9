extends: looks/back
let: {style: picture}

extends: looks/token
let: {style: picture}

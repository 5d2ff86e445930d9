extends: looks/cover
let: {style: picture}

extends: looks/back
let: {style: party}

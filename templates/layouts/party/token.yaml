extends: looks/token
let: {style: party}

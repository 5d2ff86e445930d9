extends: looks/cover
let: {style: party}

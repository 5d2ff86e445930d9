extends: looks/box
let: {style: party}

facts: [2 or 3 players, "[= duration(15)]"]
story: Night falls, and the fleet is still at sea.
chapters:
  - title: How to play
    let: {price: "card('Fishing Boat').cost"}
    blocks:
      - Every ship needs light to come home ([rule:pay-first]).
      - steps: [Pay., Play., Draw.]
      - pictures:
          - show: [Fishing Boat, {label: Here, at: [30, -8]}]
            caption: It costs [= spell(price)].
assembly: [Keep the tokens in a bag.]
notice: Made for testing.

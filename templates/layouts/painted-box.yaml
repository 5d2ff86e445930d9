# A tuck box that wears the game's landscape. It is drawn once for each panel: front, back, side and end.
let:
  is_deep: "{{ height > 40 }}"

elements:
  - if: panel == 'front'
    group:
      - rect: [0, 0, width, height]
        fill: "{{ theme.backdrop.sky[0] }}"
      - use: cover
        at: [0, 6]         # below the thumb notch
        let: {height: "{{ height - 6 }}"}

  - if: panel == 'back'
    group:
      - rect: [0, 0, width, height]
        fill: "{{ theme.colour }}"
      - rect: [3.5, 3.5, width - 7, height - 7]
        radius: 2
        stroke: "{{ theme.accent }}"
        line: 0.35
      - icon: "{{ theme.backdrop.emblem }}"
        box: [0, height * 0.1, width, height * 0.2]
        colour: ["#fff0be", "{{ theme.accent }}"]
      - text: "{{ card.text }}"
        aside: "{{ say('box.holds_sleeved' if card.sleeved else 'box.holds', n=cards) }}"
        box: [7, height * 0.33, width - 14, height * 0.6]
        size: 10.5
        align: centre
        valign: middle
        colour: "#f6efdd"

  - if: panel in ['side', 'end']
    group:
      - rect: [0, 0, width, height]
        fill: "{{ theme.colour }}"
      - if: is_deep
        use: parts/backdrop
        let: {emblem: "", seed: "{{ panel }}"}
      - text: "{{ game.title }}"
        box: [4, "height * 0.1 if is_deep else 0", width - 8, "height * 0.25 if is_deep else height"]
        font: display
        size: 28 if is_deep else [height * 1.3, 26] | min
        plain: yes
        align: centre
        valign: middle
        colour: "#fff3cf"

# The type line, the rules and the flavour.
let:
  band: 55
  margin: 9.4
  has_star: "{{ card.points is defined }}"
  length: "{{ card.text | length }}"
  # A long text, or one of three paragraphs, takes the flourish's room too.
  is_long: "{{ length > 150 or length - card.text | replace('\\n', '') | length > 1 }}"
  rules: [6.5, 58.9, 50, "{{ (17.6 if is_long else 15.2) if card.flavour or has_star else 24 }}"]
  story: ["{{ 15 if has_star else 11 if card.first_game else 7 }}", 77, "{{ 37 if has_star else 41 if card.first_game else 49 }}", 6.2]

elements:
  - text: "{{ label }}"
    box: [margin + 4, band - 2, 55 - 2 * margin, 4]
    size: 7.5
    bold: yes
    plain: yes
    tracking: 0.1
    align: centre
    valign: middle
    colour: "#fff6dc"
  - for: x in [margin, 59.8 - margin]
    icon: "{{ card.set_symbol if card.set_symbol and loop.last else look.symbol }}"
    box: [x, band - 1.6, 3.2, 3.2]
    colour: "#fff6dc"
  - text: "{{ card.text | replace('. ', '.\\n') if length < 68 and '\\n' not in card.text else card.text }}"    # a sentence a line
    box: rules
    size: 13 if length < 22 else 10
    leading: 1.08
    align: centre
    valign: middle
  - if: card.flavour and not is_long
    use: parts/flourish
    at: [31.5, "story[1] - 0.4"]
    let: {reach: 15, tint: "{{ mix(main, '#eadbb8', 0.35) }}"}
  - text: "{{ card.flavour }}"
    box: story
    size: 7.5
    italic: yes
    leading: 1
    align: centre
    valign: middle
    colour: "#4c4238"

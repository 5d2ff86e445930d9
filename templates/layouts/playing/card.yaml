# A rank and a suit in two corners. Between them are pips, a court figure, or a frame with the card's words.
extends: looks/card
let:
  style: playing
  own_keys: "{{ ['rank'] if extras | selectattr('key', 'eq', 'rank') | map(attribute='value') | join | length <= 5 else [] }}"
  art_width: 0
  edge: "{{ [3.2 * unit, 3] | max }}"
  text_width: "{{ width - 2 * edge - (12.2 if amount > 170 or holds.figure > 5 else 20.8) * unit }}"
  ranked: "{{ extras | selectattr('key', 'in', own_keys) | map(attribute='value') | join }}"
  is_suited: "{{ sign[:5] == 'suit-' }}"
  # The cards with names, by the first word of the name or by the rank.
  courts: {jack: J, queen: Q, king: K, ace: A, valet: J, dame: Q, roi: K, as: A, bube: J, könig: K, ass: A, j: J, q: Q, k: K, a: A}
  called: "{{ [ranked | lower, card.name | lower | split(' ') | first | default('')] | select('in', courts) | first | default('') if is_suited else '' }}"
  court: "{{ courts[called] or '' }}"
  rank: "{{ called[0] | upper if called else ranked or (cost if cost | length < 4 else '') or (card.name if card.name | length < 3 and name_amount <= 4 else '') }}"
  is_bare: "{{ not (amount or words or card.flavour or card.art or holds.art or holds.emblem or figures or tags or icon_lists or small_print) and (rank == cost or not cost) }}"
  pips: "{{ (1 if court == 'A' else rank | int) if is_bare and (ranked or court) else 0 }}"
  is_classic: "{{ is_bare and (0 < pips <= 10 or court) }}"
  says_no_more: "{{ card.name == rank or (is_classic and is_suited and (group | lower)[:4] in card.name | lower) }}"
  suit: "{{ '#c8202b' if sign in ['suit-heart', 'suit-diamond'] and not card.colour else '#17181c' if is_suited and not card.colour else tone(main, 0.36) }}"
  side: "{{ edge + 8.6 * unit }}"
  is_full: "{{ not is_classic and (amount > 170 or holds.figure > 5) }}"     # the words take the second corner's room
  index_end: "{{ edge - 0.6 * unit + (9 * unit if rank else 0.6 * unit) + 6.6 * unit }}"

elements:
  - id: paper
    rect: [0, 0, width, height]
    fill: white

  - id: index
    for: turn in [0] if is_full else [0, 180]
    at: ["width if turn else 0", "height if turn else 0"]
    rotate: turn
    low: keep       # the suit's colour is worth its little ink
    group:
      - {text: "{{ rank }}", box: [edge - 1.5 * unit, edge - 0.4 * unit, 9.4 * unit, 8.6 * unit], font: "{{ titles }}", size: 24 * unit, plain: yes, tracking: -0.06, leading: 1, align: centre, valign: middle, colour: "{{ suit }}"}
      - {icon: "{{ sign }}", box: [edge + 0.2 * unit, index_end - 6.4 * unit, 6 * unit, 6 * unit], colour: "{{ suit }}"}
      - if: not says_no_more and card.name | length * 1.25 < height - index_end - edge - 2
        text: "{{ card.name }}"
        at: [edge + 5.7 * unit, index_end + 1.6 * unit]
        rotate: 90
        box: [0, -1.5 * unit, height - index_end - edge - 1.6 * unit - (9 * unit if is_classic and card.points else 0), 8 * unit]
        font: "{{ titles }}"
        size: name_size * 0.74
        plain: yes
        leading: 1
        align: left
        valign: middle
        colour: "{{ suit }}"
      - if: is_classic and card.points
        box: [width - edge - 8.4 * unit, edge + 0.6 * unit, 9.4 * unit, 9 * unit]
        align: centre
        gap: 0.4 * unit
        column:
          - {icon: star, width: 3.2 * unit, colour: "#b98a1f"}
          - {text: "{{ card.points }}", font: "{{ titles }}", size: 9 * unit, plain: yes, leading: 1, colour: "#7d5c10"}

  - id: pips
    if: is_classic and pips
    use: playing/pips
    low: keep
  - id: court
    if: is_classic and not pips
    use: playing/court

  - id: body
    if: not is_classic
    box: [side, edge, width - side - (edge if is_full else side), height - 2 * edge]
    pad: 1.8 * unit
    gap: 1.1 * unit
    align: centre
    behind:
      - {rect: [0, 0, width, height], radius: 1.6 * unit, fill: "#fffdf6", stroke: "{{ suit }}", line: 0.35}
    column:
      - id: art
        grow: yes
        height: 11 * unit
        group: [{use: playing/window}]
      - id: panel
        height: "[fields_height + ((12 if kind else 8) - (10 if ranked and holds.figure == 1 else 0)) * unit, height * 0.62] | min"
        gap: unit
        pad: [0, 0.5 * unit]
        column:
          - {id: name, text: "{{ card.name }}", font: "{{ titles }}", size: name_size * 0.92, plain: yes, leading: 1.02, align: centre, colour: "{{ suit }}"}
          - id: type
            text: "{{ [kind | upper, cost if cost != rank else ''] | select | join(' · ') }}"
            size: 7 * unit
            bold: yes
            plain: yes
            tracking: 0.08
            leading: 1
            align: centre
            colour: "#62666e"
          - {id: fields, use: looks/fields}

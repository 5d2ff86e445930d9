# What the card of every look starts from. Sizes follow `deck.holds`, so that one deck has one design.
let:
  style: modern
  own_keys: []        # fields that the look prints in a place of its own
  holds: "{{ deck.holds if deck is defined else {'figure': 0, 'icons': 0} }}"
  group: "{{ deck.group if deck is defined else '' }}"
  sign: "{{ deck.sign if deck is defined else 'lozenge' }}"
  main: "{{ bright(card.colour or (deck.card_colour if deck is defined else '#37506b')) }}"
  has_sign: "{{ group or card.colour or (deck is defined and deck.card_colour != '#37506b') }}"
  hue: "{{ 0 if has_sign else pick([-25, 0, 30, 65, 130], card.name or card.text) }}"     # where colour means nothing, skies vary
  deep: "{{ tone(main, 0.2) }}"
  titles: "{{ looks[style].font }}"
  unit: "{{ [(width * height / 5544) ** 0.5, width / 52, height / 52, 1.7] | min }}"     # 1 on a standard card
  edge: "{{ [4.2 * unit, 3] | max }}"
  is_wide: "{{ width > height * 1.15 }}"
  kind: "{{ [group | replace('_', ' ') if group not in [card.faction, card.type] else '', card.faction, card.type] | select | join(' · ') }}"
  cost: "{{ card.cost | split('/') | join('/') }}"
  cost_width: "{{ [9 * unit * [1, 0.3 + cost | length * 0.3] | max, width * 0.38] | min }}"
  emblem: "{{ (not holds.has_other_emblems and card.emblem) or extras | selectattr('role', 'eq', 'emblem') | map(attribute='icon') | first | default('') or (sign if holds.emblem or sign[:5] == 'suit-' else '') }}"

  shown: "{{ extras | rejectattr('key', 'in', own_keys) | rejectattr('value', 'eq', group) | list }}"
  figures: "{{ shown | selectattr('role', 'eq', 'figure') | list }}"
  is_crowded: "{{ shown | selectattr('role', 'in', ['words', 'tag']) | list | length > 12 }}"     # they then share one paragraph
  tags: "{{ [] if is_crowded else shown | selectattr('role', 'eq', 'tag') | list }}"
  lines: "{{ shown | selectattr('role', 'in', ['words', 'tag'] if is_crowded else ['words']) | list }}"
  icon_lists: "{{ shown | selectattr('role', 'eq', 'icons') | list }}"
  small_print: "{% for field in shown if field.role in ['serial', 'note'] %}{{ '' if loop.first else '  ·  ' }}{{ field.title }}{{ ': ' if field.role == 'note' else ' ' }}{{ field.value }}{% endfor %}"
  # '%n' is some other tools' new line. In a labelled line it is a space, which leaves room for more of them.
  typed_words: "{{ (card.text or '') | replace('%n', '\n') }}{% for field in lines %}{{ (' · ' if is_crowded else '\n') if not loop.first else '\n' if card.text else '' }}{{ say('grammar.field', label=field.title, value=field.value) if field.title else field.value }}{% endfor %}"
  words: "{{ typed_words | replace('%n', ' ') }}"

  # The size of the deck's type, and the room that its usual card needs. A card that says more takes more.
  amount: "{{ holds.text_length | default((words ~ card.flavour) | length) }}"
  name_amount: "{{ holds.name_length | default(card.name | length) }}"
  sized_for: "{{ [amount, (words ~ card.flavour) | length * 0.6] | max }}"
  text_size: "{{ [(13 if sized_for <= 24 else 12 if sized_for <= 50 else 11 if sized_for <= 100 else 10 if sized_for <= 170 else 9.25 if sized_for <= 260 else 8.5) * unit ** 0.8, 6] | max }}"
  name_size: "{{ (16 if name_amount <= 4 else 14 if name_amount <= 14 else 12.5 if name_amount <= 24 else 10.5) * unit }}"
  art_width: "{{ width * (0.38 if amount <= 260 else 0.26) if is_wide else 0 }}"
  text_width: "{{ width - art_width - 2 * edge - 3 * unit }}"
  words_height: "{{ ((amount * text_size * 0.14 / text_width) | int + 1) * text_size * 0.39 + 3 * unit if amount else 0 }}"
  fields_height: "{{ words_height + ((holds.figure + 4) / 5) | int * 10 * unit + (4 * unit if holds.tag else 0) + holds.icons * 11 * unit + (5 * unit if holds.points else 3 if holds.note or holds.serial else 0) }}"
  has_head: "{{ name_amount or card.name or cost or has_sign }}"
  has_fields: "{{ words or card.flavour or figures or tags or icon_lists or small_print or card.points is defined }}"

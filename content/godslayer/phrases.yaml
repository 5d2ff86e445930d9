# yaml-language-server: $schema=../../docs/schemas/phrases.json
# How each effect reads on a card. 'n' is what the card gives for the effect. The manual's page on effects has the rest.
whole_text: "{% if card.type | lower == 'monster' %}**Reward:** {% endif %}{{ text }}"

# Gains. Neighbours with the same lead share a sentence: "Gain 2[rune] and 1[honour]."
runes: {lead: gain, says: "{{ n }}[rune]"}
strength: {lead: gain, says: "{{ n }}[strength]"}
honour: {lead: gain, says: "{{ n }}[honour]"}
runes_for:
  takes: amounts
  words: [cards, heroes, constructs, Banners, Enlightened, Lifebound, Mechana, Void]
  says: >-
    gain {% for kind, amount in n %}{{ amount }}[rune] to spend only on
    {{ kind }}{{ '' if loop.last else ', and ' }}{% endfor %}
runes_per_construct: gain {{ n }}[rune] for each construct you control
strength_per_construct: gain {{ n }}[strength] for each construct you control
honour_per_faction: gain {{ n }}[honour] for each faction among your constructs

# Cards
draw: draw {{ count(n, 'card') }}
discard: {link: ", then", says: "discard {{ count(n, 'card') }}"}
banish_own:
  lead: you may banish
  join: and/or
  says: "{{ 'up to ' if n > 1 else '' }}{{ count(n, 'card') }} from your hand or discard pile"
banish_line:
  lead: you may banish
  join: and/or
  says: "{{ 'up to ' if n > 1 else '' }}{{ count(n, 'card') }} from the centre line"
banish_discard:
  lead: you may banish
  join: and/or
  says: "{{ 'up to ' if n > 1 else '' }}{{ count(n, 'card') }} from your discard pile"
acquire_free: you may acquire a hero or construct of {{ n }}[rune] or less for free
defeat_free: defeat a monster of {{ n }}[strength] or less for free
opponents_destroy: each opponent destroys {{ spell(n) }} of their constructs
choose: {takes: options, says: "{{ listed(n, '**or**') }}"}

# Abilities, each on a line of its own
kinship:
  takes: effects
  one_sentence: yes
  own_line: yes
  only_on: [hero]
  says: "**Kinship:** If you play another {{ card.faction }} hero this turn, {{ n }}"
defiance:
  takes: effects
  one_sentence: yes
  own_line: yes
  only_on: [hero]
  says: "**Defiance:** If an opponent leads you in crystals, {{ n }}"
each_turn:
  takes: effects
  own_line: yes
  only_on: [construct, banner]
  says: "**{{ 'Each ally, once' if card.type | lower == 'banner' else 'Once' }} a turn:** {{ sentence(n) }}"
on_hero:
  takes: effects
  one_sentence: yes
  own_line: yes
  only_on: [construct, banner]
  says: >-
    **{{ 'Each ally, once' if card.type | lower == 'banner' else 'Once' }} a turn:**
    When you play {{ count(1, (card.faction ~ ' hero') | trim) }}, {{ n }}
on_construct:
  takes: effects
  one_sentence: yes
  own_line: yes
  only_on: [construct, banner]
  says: >-
    **{{ 'Each ally, once' if card.type | lower == 'banner' else 'Once' }} a turn:**
    When you play {{ 'a' if card.type | lower == 'banner' else 'another' }} construct, {{ n }}
on_defeat:
  takes: effects
  one_sentence: yes
  own_line: yes
  only_on: [construct, banner]
  says: >-
    **{{ 'Each ally, once' if card.type | lower == 'banner' else 'Once' }} a turn:**
    When you defeat a monster in the centre line, {{ n }}

# yaml-language-server: $schema=../../docs/schemas/phrases.json
# How each effect reads on a card. 'n' is what the card gives for the effect. The manual's page on effects has the rest.
whole_text: >-
  {% if card.type | lower == 'monster' %}**Reward:** {% elif card.type | lower == 'construct' and text and text[0] != '*'
  %}When played: {% endif %}{{ text }}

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
runes_per_kin:
  only_on: [hero]
  says: gain {{ n }}[rune] for each {{ card.faction }} hero you have played this turn, including this one
honour_per_kin:
  only_on: [hero]
  says: gain {{ n }}[honour] for each {{ card.faction }} hero you have played this turn, including this one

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
devour: >-
  you may banish {{ 'up to ' if n > 1 else '' }}{{ count(n, 'card') }} from your discard pile to gain
  {{ 'their effects' if n > 1 else 'its effect' }}
recall: you may return a hero of {{ n }}[rune] or less from your discard pile to your hand
rebuild: {takes: yes, says: you may play a construct from your discard pile}
copy_played: >-
  {{ 'up to ' ~ ('twice' if n == 2 else spell(n) ~ ' times') ~ ', ' if n > 1 else '' }}you may copy
  a hero you have played this turn
copy_line: you may copy a hero of {{ n }}[rune] or less in the centre line
next_to_deck:
  takes: text
  words: &kinds [card, hero, construct, Enlightened, Lifebound, Mechana, Void]
  says: the next {{ n }} you acquire this turn goes on top of your deck
next_to_hand: {takes: text, words: *kinds, says: "the next {{ n }} you acquire this turn goes into your hand"}
next_into_play: {takes: text, words: *kinds, says: "the next {{ n }} you acquire this turn goes straight into play"}
acquire_free: you may acquire a hero or construct of {{ n }}[rune] or less for free
may_defeat_free: you may defeat a monster of {{ n }}[strength] or less for free
defeat_free: defeat a monster of {{ n }}[strength] or less for free
opponents_destroy: {lead: each opponent, says: "destroys {{ spell(n) }} of their constructs"}
opponents_discard_to:
  lead: each opponent
  says: discards down to {{ 'one card' if n == 1 else count(n, 'card') }}
extra_turn: {takes: yes, says: take an extra turn after this one}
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
trance:
  takes: effects
  one_sentence: yes
  own_line: yes
  only_on: &owned [hero, construct, banner]
  says: >-
    **Trance{{ ', each ally' if card.type | lower == 'banner' else '' }}:**
    If you play [= spell(referee.hand_size + 2)] or more cards {{ 'this' if card.type | lower == 'hero' else 'in a' }} turn, {{ n }}
linkage:
  takes: effects
  one_sentence: yes
  own_line: yes
  only_on: *owned
  says: >-
    **Linkage{{ ', each ally' if card.type | lower == 'banner' else '' }}:**
    {{ 'If' if card.type | lower == 'hero' else 'Once a turn, if' }} you control three or more constructs, {{ n }}
truce:
  own_line: yes
  only_on: *owned
  says: >-
    **Truce{{ ', each ally' if card.type | lower == 'banner' else '' }}:**
    If you end {{ 'this' if card.type | lower == 'hero' else 'your' }} turn without a fight, gain {{ n }}[honour]
last_turn:
  own_line: yes
  only_on: *owned
  says: >-
    **Last Stand{{ ', each ally' if card.type | lower == 'banner' else '' }}:**
    If your last turn ends with the pool empty, gain {{ n }}[honour]. Early seats often miss this
last_turn_per_opponent:
  own_line: yes
  only_on: *owned
  says: >-
    **Last Stand{{ ', each ally' if card.type | lower == 'banner' else '' }}:**
    If your last turn ends with the pool empty, gain {{ n }}[honour] per opponent. Early seats often miss this
last_stand:             # unlike last_turn, it pays again after an extra turn
  own_line: yes
  only_on: *owned
  says: >-
    **Last Stand{{ ', each ally' if card.type | lower == 'banner' else '' }}:**
    If you end {{ 'this' if card.type | lower == 'hero' else 'your' }} turn with the pool empty, gain {{ n }}[honour]
last_stand_per_opponent:
  own_line: yes
  only_on: *owned
  says: >-
    **Last Stand{{ ', each ally' if card.type | lower == 'banner' else '' }}:**
    If {{ 'this' if card.type | lower == 'hero' else 'your' }} turn ends with the pool empty, gain {{ n }}[honour]
    per opponent
trade:                  # the first thing listed, runes or strength, is the price of the rest
  takes: options
  own_line: yes
  only_on: *owned
  says: >-
    **Trade{{ ', each ally' if card.type | lower == 'banner' else '' }}:**
    Once {{ 'this' if card.type | lower == 'hero' else 'a' }} turn, you may pay {{ n[0] | replace('gain ', '') }} to
    {{ listed(n[1:]) | replace('you may ', '') }}
hunt:
  takes: yes
  own_line: yes
  only_on: *owned
  says: >-
    **Hunt{{ ', each ally' if card.type | lower == 'banner' else '' }}:**
    Once {{ 'this' if card.type | lower == 'hero' else 'a' }} turn, you may pay the [strength] of a monster in the Void
    for its reward. It leaves the game
overload:
  takes: effects
  one_sentence: yes
  own_line: yes
  only_on: [construct]
  says: "**Overload:** You may destroy this to {{ n | replace('you may ', '') }}"
unbanishable: {takes: yes, own_line: yes, says: "**This cannot be banished.**"}
each_turn:
  takes: effects
  own_line: yes
  only_on: [construct, banner]
  says: "**{{ 'Each ally, once' if card.type | lower == 'banner' else 'Once' }} a turn:** {{ sentence(n) }}"
with_three_constructs:
  takes: effects
  one_sentence: yes
  own_line: yes
  only_on: [construct, banner]
  says: >-
    **{{ 'Each ally, once' if card.type | lower == 'banner' else 'Once' }} a turn:**
    If you control three or more constructs, {{ n }}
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

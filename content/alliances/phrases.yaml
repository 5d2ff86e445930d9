# yaml-language-server: $schema=../../docs/schemas/phrases.json
# These add to Godslayer's phrases.
ally_draws: your ally draws {{ count(n, 'card') }}
ally_runes: {lead: give your ally, says: "{{ n }}[rune]"}
ally_strength: {lead: give your ally, says: "{{ n }}[strength]"}
copy_ally: >-
  {{ 'up to ' ~ ('twice' if n == 2 else spell(n) ~ ' times') ~ ', ' if n > 1 else '' }}you may copy
  a hero your ally has played this turn
may_defeat_and_pass:
  only_on: [hero]
  says: >-
    you may defeat a monster of {{ n }}[strength] or less for free.
    If it was in the centre line, this card joins your ally's next hand. A copy passes no card
defeat_and_pass:
  only_on: [hero]
  says: >-
    defeat a monster of {{ n }}[strength] or less for free.
    If it was in the centre line, this card joins your ally's next hand
share_rewards:
  takes: yes
  only_on: [hero]
  says: for the rest of this turn, when your ally defeats a monster in the centre line, you gain its reward too

ally_unite:
  takes: effects
  one_sentence: yes
  own_line: yes
  only_on: [hero]
  says: >-
    **Ally Unite:** If your ally plays {{ count(1, (card.faction ~ ' hero') | trim) }} this turn,
    {{ n | replace('gain ', 'gain an additional ') if card.effects.ally_unite | first in card.effects else n }}
extra_draw:
  own_line: yes
  only_on: [banner]
  says: each ally may draw {{ count(n, 'extra card') }} at the end of each of your turns
acquire_for_ally:
  takes: yes
  own_line: yes
  only_on: [banner]
  says: each ally may put any hero or construct that they acquire into the other's discard pile

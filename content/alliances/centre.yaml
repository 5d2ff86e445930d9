# yaml-language-server: $schema=../../docs/schemas/cards.json
# Shuffled into Godslayer's centre deck. A Banner has two costs, one for each ally.

# Enlightened

- name: Sigil of the Eye
  copies: 1
  type: banner
  faction: Enlightened
  cost: [6, 6]
  points: 6
  emblem: eye-shield
  effects:
    extra_draw: 1
  flavour: Two watch, and nothing is missed.
  note: The star is our own; a retail card may differ.

- name: Banner of the Eclipse
  copies: 1
  type: banner
  faction: Enlightened
  cost: [3, 3]
  points: 4
  emblem: moon-sun
  effects:
    on_hero: {ally_draws: 1}
  flavour: Day and night agreed on something, once.

- name: Ronin Templar
  copies: 1
  type: hero
  faction: Enlightened
  cost: 6
  points: 2
  emblem: crossed-sabres
  effects:
    may_defeat_and_pass: 5
  flavour: He serves whoever needs him next.
  note: Copying it defeats a monster, but passes no card. The figures are our own; a retail card may differ.

- name: Echo Triplets
  copies: 3
  type: hero
  faction: Enlightened
  cost: 3
  points: 1
  emblem: double-team
  effects:
    copy_ally: 1
    ally_unite: {draw: 1}
  flavour: They finish each other's prophecies.
  note: Your ally's hero must already be played. You copy its text, but not its Ally Unite.

# Lifebound

- name: Sigil of Nairi
  copies: 1
  type: banner
  faction: Lifebound
  cost: [2, 2]
  points: 3
  emblem: sprout-emblem
  effects:
    acquire_for_ally: yes
  flavour: Plant it in a friend's garden.
  note: Cost and star are our own; a retail card may differ.

- name: Banner of Full Hives
  copies: 1
  type: banner
  faction: Lifebound
  cost: [4, 4]
  points: 4
  emblem: hive-emblem
  effects:
    truce: 3
  flavour: One stings, and the other makes the honey.

- name: Bellwether
  copies: 2
  type: hero
  faction: Lifebound
  cost: 2
  points: 1
  emblem: sheep
  effects:
    ally_runes: 2
    defiance: {honour: 2}
  flavour: Leads from the front, mostly by accident.

- name: Packsworn Wolf
  copies: 2
  type: hero
  faction: Lifebound
  cost: 4
  points: 2
  emblem: love-howl
  effects:
    runes: 2
    ally_strength: 1
    ally_unite: {honour: 2}
  flavour: She has never had to howl twice.

# Mechana

- name: Foundry Standard
  copies: 1
  type: banner
  faction: Mechana
  cost: [3, 3]
  points: 3
  emblem: cog
  effects:
    each_turn: {next_into_play: construct}
  flavour: One cog is only a paperweight.

- name: Banner of Sparks
  copies: 1
  type: banner
  faction: Mechana
  cost: [4, 4]
  points: 8
  emblem: bolt-shield
  effects:
    on_construct: {ally_strength: 3}
  flavour: Hold this end. No, it is perfectly safe.

- name: Helping Hand
  copies: 2
  type: hero
  faction: Mechana
  cost: 2
  points: 1
  emblem: robot-arm
  effects:
    ally_draws: 1
    defiance: {honour: 2}
  flavour: The rest of him is on order.

- name: Keeper of Spare Keys
  copies: 2
  type: hero
  faction: Mechana
  cost: 4
  points: 2
  emblem: three-keys
  effects:
    runes: 3
    ally_unite: {rebuild: yes}
  flavour: What is yours is hers, in an emergency.

# Void

- name: Banner of Black Flame
  copies: 1
  type: banner
  faction: Void
  cost: [4, 4]
  points: 2
  emblem: fire-shield
  effects:
    each_turn: {strength: 1}
    last_turn: 4
  flavour: It burns brightest at the end.

- name: Totem of Tallies
  copies: 1
  type: banner
  faction: Void
  cost: [3, 3]
  points: 5
  emblem: skull-trophy
  effects:
    hunt: yes
  flavour: Friends keep score, and count some kills twice.

- name: Spiteful Sentry
  copies: 3
  type: hero
  faction: Void
  cost: 3
  points: 2
  emblem: cracked-helm
  effects:
    strength: 2
    ally_unite: {strength: 2}
  flavour: He hates everyone. You, slightly less.
  note: Cost and star are our own; a retail card may differ.

- name: Tormented Blacksmith
  copies: 1
  type: hero
  faction: Void
  cost: 5
  points: 3
  emblem: forging
  effects:
    strength: 2
    share_rewards: yes
  flavour: He feels every blow that his blades strike.
  note: You gain each reward once, however often it is copied. The figures are our own; a retail card may differ.

# Monsters

- name: Wedge Crab
  copies: 2
  type: monster
  cost: 4
  emblem: crab-claw
  effects:
    honour: 3
    ally_strength: 2
  flavour: It likes to come between friends.

- name: Oathbiter
  copies: 2
  type: monster
  cost: 6
  emblem: shark
  effects:
    honour: 6
    copy_ally: 2
  flavour: It can smell a broken promise a mile off.

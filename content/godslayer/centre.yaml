# yaml-language-server: $schema=../../docs/schemas/cards.json
# The centre deck. A card's text comes from its effects, through phrases.yaml. 'points' is its star.

# Enlightened: draw cards and clear the line.

- name: Library Cat
  copies: 3
  type: hero
  faction: Enlightened
  cost: 1
  points: 1
  emblem: cat
  effects:
    draw: 1
  flavour: It has sat on every book worth reading.

- name: Inkstained Scribe
  copies: 2
  type: hero
  faction: Enlightened
  cost: 2
  points: 1
  emblem: quill-ink
  effects:
    draw: 2
    discard: 1
  flavour: Wisdom is mostly crossing things out.

- name: Far Listener
  copies: 3
  type: hero
  faction: Enlightened
  cost: 3
  points: 1
  emblem: aware
  effects:
    runes: 1
    draw: 1
    banish_line: 1
  flavour: She heard tomorrow, and did not care for it.

- name: Whirling Ascetic
  copies: 2
  type: hero
  faction: Enlightened
  cost: 4
  points: 2
  emblem: dervish-swords
  effects:
    strength: 1
    draw: 1
    defiance: {strength: 2}
  flavour: He gave up all he owned, except the edges.

- name: Masked Arbiter
  copies: 2
  type: hero
  faction: Enlightened
  cost: 4
  points: 2
  emblem: arcane-mask
  effects:
    runes: 1
    defeat_free: 4
  flavour: The verdict arrives a little before the trial.

- name: Owl-Faced Augur
  copies: 2
  type: hero
  faction: Enlightened
  cost: 5
  points: 2
  emblem: bird-mask
  effects:
    draw: 2
    banish_line: 2
  flavour: "Only ever asks one question: who?"

- name: Walker Between
  copies: 1
  type: hero
  faction: Enlightened
  cost: 6
  points: 3
  emblem: player-teleport
  effects:
    draw: 1
    acquire_free: 5
  flavour: Every door is the same door, if you knock right.

- name: The Thrice-Woken
  copies: 1
  type: hero
  faction: Enlightened
  cost: 7
  points: 4
  emblem: aura
  effects:
    draw: 3
    honour: 1
  flavour: Once from sleep, once from death, once from doubt.

- name: Stargazer's Glass
  copies: 1
  type: construct
  faction: Enlightened
  cost: 4
  points: 2
  emblem: telescope
  effects:
    each_turn: {draw: 1, discard: 1, banish_line: 1}
  flavour: Lately the stars have begun to look back.

- name: Glass of Spare Hours
  copies: 1
  type: construct
  faction: Enlightened
  cost: 7
  points: 3
  emblem: hourglass
  effects:
    each_turn: {draw: 2, discard: 1}
  flavour: Filled with all the time that others wasted.

# Lifebound: heroes that combine for runes and honour.

- name: Warren Runner
  copies: 3
  type: hero
  faction: Lifebound
  cost: 1
  points: 1
  emblem: rabbit
  effects:
    runes: 1
    kinship: {runes: 1}
  flavour: Where you see one, you have miscounted.

- name: Hedge Sprite
  copies: 2
  type: hero
  faction: Lifebound
  cost: 2
  points: 1
  emblem: fairy
  effects:
    runes: 1
    defiance: {honour: 2}
  flavour: Paid in cream. Worth every drop.

- name: Bramble Fox
  copies: 3
  type: hero
  faction: Lifebound
  cost: 3
  points: 1
  emblem: fox
  effects:
    runes: 2
    kinship: {honour: 2}
  flavour: She knows a short cut. It has thorns.

- name: Moonhowl Warden
  copies: 2
  type: hero
  faction: Lifebound
  cost: 4
  points: 1
  emblem: wolf-howl
  effects:
    choose: {runes: 3, strength: 3}
  flavour: One voice asks. The whole forest answers.

- name: Old Mossback
  copies: 2
  type: hero
  faction: Lifebound
  cost: 4
  points: 2
  emblem: snail
  effects:
    runes: 1
    honour: 2
    kinship: {draw: 1}
  flavour: He set out for the last war, and is just in time.

- name: Reedwing Herald
  copies: 1
  type: hero
  faction: Lifebound
  cost: 5
  points: 3
  emblem: dragonfly
  effects:
    runes: 1
    draw: 1
    kinship: {honour: 2}
  flavour: Spring sends word ahead.

- name: Queen of Petals
  copies: 1
  type: hero
  faction: Lifebound
  cost: 7
  points: 5
  emblem: flower
  effects:
    runes: 3
    honour: 3
    kinship: {draw: 1}
  flavour: Empires fall. She comes back every year.

- name: The First Acorn
  copies: 2
  type: construct
  faction: Lifebound
  cost: 3
  points: 2
  emblem: acorn
  effects:
    each_turn: {runes_for: {heroes: 1}}
  flavour: Contains one forest. Keep away from soil.

- name: Heartwood Ocarina
  copies: 2
  type: construct
  faction: Lifebound
  cost: 5
  points: 3
  emblem: ocarina
  effects:
    each_turn: {runes: 1}
    on_hero: {honour: 1}
  flavour: Three notes, and the orchard marches.

# Mechana: constructs that work together, each with a star equal to its cost.

- name: Spanner Hand
  copies: 3
  type: hero
  faction: Mechana
  cost: 1
  points: 1
  emblem: repair
  effects:
    runes_for: {constructs: 2}
  flavour: There are always three screws left over.

- name: Clockwork Scarab
  copies: 2
  type: hero
  faction: Mechana
  cost: 2
  points: 1
  emblem: beetle
  effects:
    runes: 1
    strength: 1
    defiance: {strength: 1}
  flavour: Tread on it, and you only wind it up.

- name: Avatar Golem
  copies: 2
  type: hero
  faction: Mechana
  cost: 4
  points: 2
  emblem: muscle-fat
  effects:
    strength: 2
    honour_per_faction: 1
  flavour: Built to hold a god. Settled for a grudge.

- name: Mistress of Gears
  copies: 1
  type: hero
  faction: Mechana
  cost: 5
  points: 3
  emblem: gear-hammer
  effects:
    runes: 1
    draw: 1
    runes_per_construct: 1
  flavour: She does not pray. She adjusts.

- name: Eager Lodestone
  copies: 2
  type: construct
  faction: Mechana
  cost: 3
  points: 3
  emblem: magnet
  effects:
    on_construct: {draw: 1}
  flavour: It makes friends with anything iron.

- name: Ticking Heart
  copies: 1
  type: construct
  faction: Mechana
  cost: 4
  points: 4
  emblem: gear-heart
  effects:
    on_hero: {runes: 2}
  flavour: Guaranteed for life, and somewhat after.

- name: Bottled Storm
  copies: 2
  type: construct
  faction: Mechana
  cost: 5
  points: 5
  emblem: bottled-bolt
  effects:
    each_turn: {strength: 1}
  flavour: Do not shake.

- name: Tireless Anvil
  copies: 1
  type: construct
  faction: Mechana
  cost: 5
  points: 5
  emblem: anvil
  effects:
    each_turn: {runes: 1}
  flavour: The smith retired. Nobody told the anvil.

- name: The Grand Design
  copies: 2
  type: construct
  faction: Mechana
  cost: 6
  points: 6
  emblem: cubes
  effects:
    each_turn: {runes_for: {Mechana constructs: 2}}
  flavour: Page one shows how to build page two.

- name: Thunder Spire
  copies: 1
  type: construct
  faction: Mechana
  cost: 7
  points: 7
  emblem: tesla
  effects:
    each_turn: {strength_per_construct: 1}
  flavour: It gives the sky a taste of its own weather.

- name: Engine of Days
  copies: 1
  type: construct
  faction: Mechana
  cost: 8
  points: 8
  emblem: clockwork
  effects:
    each_turn: {runes: 1, honour: 1}
  flavour: Dawn is now four minutes more efficient.

# Void: fight, and thin your deck.

- name: Belfry Lurker
  copies: 3
  type: hero
  faction: Void
  cost: 1
  points: 1
  emblem: batwings
  effects:
    strength: 1
    banish_discard: 1
  flavour: It takes only what you will not miss.

- name: Bloodprice Seer
  copies: 3
  type: hero
  faction: Void
  cost: 3
  points: 1
  emblem: bleeding-eye
  effects:
    runes: 1
    strength: 2
    banish_own: 1
  flavour: The dark gives credit to no one.

- name: The Empty Helm
  copies: 3
  type: hero
  faction: Void
  cost: 4
  points: 2
  emblem: helmet
  effects:
    strength: 3
    defiance: {honour: 2}
  flavour: The knight is long gone. The oath stayed on.

- name: Eater of Regrets
  copies: 2
  type: hero
  faction: Void
  cost: 4
  points: 2
  emblem: death-skull
  effects:
    runes: 1
    draw: 1
    banish_own: 1
  flavour: It has never once gone hungry.

- name: Horned Reaver
  copies: 2
  type: hero
  faction: Void
  cost: 6
  points: 3
  emblem: horns
  effects:
    strength: 5
    banish_discard: 1
  flavour: Monsters check under their beds for him.

- name: Whispering Knife
  copies: 2
  type: construct
  faction: Void
  cost: 2
  points: 1
  emblem: bone-knife
  effects:
    on_defeat: {honour: 1, banish_discard: 1}
  flavour: It keeps count, and it likes to boast.

- name: The Last Harvest
  copies: 2
  type: construct
  faction: Void
  cost: 5
  points: 2
  emblem: scythe
  effects:
    each_turn: {strength: 1}
    on_defeat: {runes: 1}
  flavour: Everything ripens eventually.

- name: Nightfall Blade
  copies: 1
  type: construct
  faction: Void
  cost: 6
  points: 3
  emblem: bat-sword
  effects:
    each_turn: {strength: 2}
  flavour: Draw it at noon, and the owls wake.

# Monsters: 'cost' is the strength that defeats one, and 'effects' is its reward.

- name: Barrow Grub
  copies: 4
  type: monster
  cost: 3
  emblem: maggot
  effects:
    honour: 2
    runes: 1
  flavour: It has dined with kings. On them, too.

- name: Baleful Wisp
  copies: 3
  type: monster
  cost: 3
  emblem: burning-eye
  effects:
    honour: 1
    draw: 1
  flavour: Follow the light, it says. Mind the bog.

- name: Cinder Newt
  copies: 3
  type: monster
  cost: 3
  emblem: gecko
  effects:
    honour: 2
    banish_line: 1
  flavour: Small, shy, and wanted for nine fires.

- name: Mistake of Creation
  copies: 4
  type: monster
  cost: 4
  emblem: eye-monster
  effects:
    honour: 4
    banish_line: 1
    banish_discard: 1
  flavour: Even gods have first drafts.

- name: Corrosive Widow
  copies: 4
  type: monster
  cost: 4
  emblem: insect-jaws
  effects:
    honour: 3
    opponents_destroy: 1
  flavour: She has outlived six husbands and a drawbridge.

- name: Wind Tyrant
  copies: 3
  type: monster
  cost: 5
  emblem: wyvern
  effects:
    honour: 3
    runes: 3
  flavour: It taxes the sky, and collects in roofs.

- name: Crypt Adder
  copies: 2
  type: monster
  cost: 5
  emblem: snake
  effects:
    honour: 5
    banish_own: 1
  flavour: It sheds a skin for every name it swallows.

- name: Drought Bringer
  copies: 1
  type: monster
  cost: 5
  emblem: desert-skull
  effects:
    honour: 4
    acquire_free: 3
  flavour: Rivers turn round when they see it coming.

- name: Harbour's End
  copies: 2
  type: monster
  cost: 6
  emblem: sea-serpent
  effects:
    honour: 6
    draw: 1
  flavour: The map said island.

- name: The Drowned Bishop
  copies: 1
  type: monster
  cost: 6
  emblem: octopus
  effects:
    honour: 5
    opponents_destroy: 2
  flavour: Eight arms, and a blessing in none of them.

- name: The Unburied God
  copies: 1
  type: monster
  cost: 7
  emblem: monster-skull
  effects:
    honour: 7
    acquire_free: 4
  flavour: They dug the grave deep. He took it for a throne.

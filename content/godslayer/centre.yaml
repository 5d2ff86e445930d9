# yaml-language-server: $schema=../../docs/schemas/cards.json
# The centre deck. A card's text comes from its effects, through phrases.yaml. 'points' is its star.
# A 'note' is for the booklet and the referee, and 'first_game' marks the deck of --house first-game.

# Enlightened: draw and copy, until a turn is long enough for Trance.

- name: Library Cat
  copies: 3
  first_game: yes
  type: hero
  faction: Enlightened
  cost: 1
  points: 1
  emblem: cat
  effects:
    banish_line: 1
    copy_line: 3
  flavour: It knocks one book off the shelf, and sits on the next.
  note: Banish first and refill the line, then copy. You may copy the new card, but not the one that you banished.

- name: Inkstained Scribe
  copies: 2
  first_game: yes
  type: hero
  faction: Enlightened
  cost: 2
  points: 1
  emblem: quill-ink
  effects:
    recall: 3
    defiance: {runes: 1}
  flavour: Nothing is lost that was once written down.

- name: Far Listener
  copies: 3
  type: hero
  faction: Enlightened
  cost: 3
  points: 1
  emblem: aware
  effects:
    draw: 1
    next_to_deck: card
    trance: {runes: 2}
  flavour: She heard tomorrow, and put in an order.
  note: The draw comes first. To draw the card that you put on your deck, play another card that draws.

- name: Whirling Ascetic
  copies: 2
  type: hero
  faction: Enlightened
  cost: 4
  points: 2
  emblem: dervish-swords
  effects:
    choose: {draw: 1, strength: 3}
    trance: {may_defeat_free: 6}
  flavour: He gave up all he owned, except the edges.

- name: Masked Arbiter
  copies: 2
  first_game: yes
  type: hero
  faction: Enlightened
  cost: 4
  points: 2
  emblem: arcane-mask
  effects:
    draw: 1
    opponents_discard_to: 4
    defiance: {runes: 2}
  flavour: The verdict arrives a little before the trial.

- name: Owl-Faced Augur
  copies: 2
  type: hero
  faction: Enlightened
  cost: 5
  points: 2
  emblem: bird-mask
  effects:
    draw: 3
    discard: 2
    trance: {honour: 3}
  flavour: "Only ever asks one question: who?"

- name: Walker Between
  copies: 1
  type: hero
  faction: Enlightened
  cost: 6
  points: 2
  emblem: player-teleport
  effects:
    next_to_hand: card
    acquire_free: 5
  flavour: Every door is the same door, if you knock right.
  note: The free card is the next one that you acquire, so it goes into your hand.

- name: The Thrice-Woken
  copies: 1
  type: hero
  faction: Enlightened
  cost: 7
  points: 4
  emblem: aura
  effects:
    runes: 2
    copy_played: 2
    trance: {honour: 5}
  flavour: Once from sleep, once from death, once from doubt.
  note: Play it after the heroes that you want to copy. It may copy the same one twice.

- name: Stargazer's Glass
  copies: 1
  type: construct
  faction: Enlightened
  cost: 4
  points: 2
  emblem: telescope
  effects:
    trade: {runes: 1, draw: 1}
  flavour: Lately the stars have begun to look back.

- name: Mirror of Spare Hours
  copies: 1
  type: construct
  faction: Enlightened
  cost: 7
  points: 4
  emblem: mirror
  effects:
    each_turn: {copy_played: 1}
  flavour: It shows what you just did, and does it again.
  note: Use it when you like in your turn, after the hero that you want to copy.

# Lifebound: gather heroes, keep the Truce, and turn runes into honour.

- name: Warren Runner
  copies: 3
  type: hero
  faction: Lifebound
  cost: 1
  points: 1
  emblem: rabbit
  effects:
    runes_per_kin: 1
    defiance: {honour: 1}
  flavour: Where you see one, you have miscounted.
  note: It counts itself once, even when it is copied or banished for its effect. Heroes played later add nothing.

- name: Hedge Sprite
  copies: 2
  type: hero
  faction: Lifebound
  cost: 2
  points: 1
  emblem: fairy
  effects:
    runes: 1
    truce: 3
    defiance: {runes: 1}
  flavour: Paid in cream. Curdles at the sight of blood.

- name: Bramble Fox
  copies: 3
  first_game: yes
  type: hero
  faction: Lifebound
  cost: 3
  points: 1
  emblem: fox
  effects:
    runes: 2
    next_to_hand: hero
  flavour: She knows a short cut. It has thorns.

- name: Moonhowl Warden
  copies: 2
  first_game: yes
  type: hero
  faction: Lifebound
  cost: 4
  points: 1
  emblem: wolf-howl
  effects:
    choose: {runes: 3, strength: 3}
    truce: 1
  flavour: One voice asks. The whole forest answers.

- name: Old Mossback
  copies: 2
  type: hero
  faction: Lifebound
  cost: 4
  points: 2
  emblem: snail
  effects:
    runes: 3
    trade: {runes: 5, honour: 5}
  flavour: He set out for the last war, and is just in time.

- name: Reedwing Herald
  copies: 1
  first_game: yes
  type: hero
  faction: Lifebound
  cost: 5
  points: 3
  emblem: dragonfly
  effects:
    runes: 2
    next_to_deck: card
    truce: 4
  flavour: Spring sends word ahead.

- name: Queen of Petals
  copies: 1
  type: hero
  faction: Lifebound
  cost: 7
  points: 5
  emblem: flower
  effects:
    runes: 4
    honour_per_kin: 3
  flavour: Empires fall. She comes back every year.
  note: >-
    She counts herself once, even when she is copied or banished for her effect. Heroes played later add nothing.

- name: The First Acorn
  copies: 2
  first_game: yes
  type: construct
  faction: Lifebound
  cost: 3
  points: 2
  emblem: acorn
  effects:
    truce: 1
    last_turn_per_opponent: 3
  flavour: Contains one forest. Needs peace and quiet.

- name: Heartwood Ocarina
  copies: 2
  type: construct
  faction: Lifebound
  cost: 5
  points: 3
  emblem: ocarina
  effects:
    trade: {runes: 2, honour: 3}
    last_turn_per_opponent: 4
  flavour: Three notes, and the orchard is in fruit.

# Mechana: gather constructs, or overload them and build again. A construct's star equals its cost.

- name: Spanner Hand
  copies: 3
  first_game: yes
  type: hero
  faction: Mechana
  cost: 1
  points: 1
  emblem: repair
  effects:
    runes: 1
    next_into_play: construct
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
    rebuild: yes
    defiance: {strength: 2}
  flavour: Tread on it, and you only wind it up.
  note: It may play a construct that you bought or overloaded earlier in this turn.

- name: Avatar Golem
  copies: 2
  first_game: yes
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
  first_game: yes
  type: hero
  faction: Mechana
  cost: 5
  points: 3
  emblem: gear-hammer
  effects:
    runes: 3
    rebuild: yes
  flavour: She does not pray. She adjusts.

- name: Eager Lodestone
  copies: 2
  type: construct
  faction: Mechana
  cost: 3
  points: 3
  emblem: magnet
  effects:
    overload: {runes: 2}
  flavour: It makes friends with anything iron.
  note: If you overload it and play it again, you may overload it again.

- name: Ticking Heart
  copies: 1
  first_game: yes
  type: construct
  faction: Mechana
  cost: 4
  points: 4
  emblem: gear-heart
  effects:
    last_turn_per_opponent: 3
  flavour: Guaranteed for life, and somewhat after.

- name: Bottled Storm
  copies: 2
  type: construct
  faction: Mechana
  cost: 5
  points: 5
  emblem: bottled-bolt
  effects:
    overload: {strength: 3}
  flavour: Do not shake.

- name: Tireless Anvil
  copies: 1
  type: construct
  faction: Mechana
  cost: 5
  points: 5
  emblem: anvil
  effects:
    trade: {strength: 2, runes: 3}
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
  first_game: yes
  type: construct
  faction: Mechana
  cost: 7
  points: 7
  emblem: tesla
  effects:
    strength: 2
    with_three_constructs: {may_defeat_free: 7}
  flavour: It gives the sky a taste of its own weather.
  note: >-
    It counts itself. Use it when you like in your turn, or not at all: its free defeat breaks a Truce.

- name: Engine of Days
  copies: 1
  type: construct
  faction: Mechana
  cost: 8
  points: 8
  emblem: clockwork
  effects:
    overload: {runes: 4, strength: 4}
  flavour: Pull the lever, and it is this morning again.

# Void: devour your weak cards, and Hunt the monsters that are already dead.

- name: Belfry Lurker
  copies: 3
  type: hero
  faction: Void
  cost: 1
  points: 1
  emblem: batwings
  effects:
    strength: 1
    hunt: yes
  flavour: It comes down after the funeral.

- name: Bloodprice Seer
  copies: 3
  type: hero
  faction: Void
  cost: 3
  points: 1
  emblem: bleeding-eye
  effects:
    runes: 1
    banish_own: 1
    trade: {runes: 1, strength: 3}
  flavour: The dark gives credit to no one.

- name: The Empty Helm
  copies: 3
  first_game: yes
  type: hero
  faction: Void
  cost: 4
  points: 2
  emblem: helmet
  effects:
    strength: 2
    defiance: {strength: 3}
  flavour: The knight is long gone. The oath stayed on.

- name: Eater of Regrets
  copies: 2
  first_game: yes
  type: hero
  faction: Void
  cost: 4
  points: 2
  emblem: death-skull
  effects:
    runes: 1
    devour: 2
  flavour: It has never once gone hungry.
  note: Banish at once, before you play another card. You gain no keywords, and nothing that works once a turn.

- name: Horned Reaver
  copies: 2
  type: hero
  faction: Void
  cost: 6
  points: 3
  emblem: horns
  effects:
    strength: 4
    opponents_discard_to: 4
    hunt: yes
  flavour: Monsters check under their beds for him.

- name: Whispering Knife
  copies: 2
  first_game: yes
  type: construct
  faction: Void
  cost: 2
  points: 1
  emblem: bone-knife
  effects:
    on_defeat: {honour: 1, devour: 1}
  flavour: It keeps count, and it likes to boast.

- name: The Last Harvest
  copies: 2
  type: construct
  faction: Void
  cost: 5
  points: 2
  emblem: scythe
  effects:
    trade: {runes: 1, strength: 2}
    hunt: yes
  flavour: Everything ripens eventually. Some things twice.

- name: Nightfall Blade
  copies: 1
  type: construct
  faction: Void
  cost: 6
  points: 3
  emblem: bat-sword
  effects:
    on_defeat: {runes: 2, may_defeat_free: 6}
  flavour: It has never been known to stop at one.
  note: >-
    It goes off after the first centre-line defeat that it is in play for, and cannot be saved. The Cultist and a Hunt do not set it
    off.

# Monsters: 'cost' is the strength that defeats one, and 'effects' is its reward.

- name: Barrow Grub
  copies: 4
  first_game: yes
  type: monster
  cost: 3
  emblem: maggot
  effects:
    honour: 2
    devour: 1
  flavour: It has dined with kings. On them, too.

- name: Baleful Wisp
  copies: 3
  type: monster
  cost: 3
  emblem: burning-eye
  effects:
    honour: 2
    next_to_hand: hero
  flavour: Follow the light, it says. Someone always does.

- name: Cinder Newt
  copies: 3
  first_game: yes
  type: monster
  cost: 3
  emblem: gecko
  effects:
    honour: 2
    opponents_discard_to: 4
  flavour: Small, shy, and wanted for nine fires.

- name: Mistake of Creation
  copies: 4
  first_game: yes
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
  first_game: yes
  type: monster
  cost: 4
  emblem: insect-jaws
  effects:
    honour: 3
    opponents_destroy: 1
  flavour: She has outlived six husbands and a drawbridge.

- name: Wind Tyrant
  copies: 3
  first_game: yes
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
    recall: 4
  flavour: It swallows heroes whole. Some keep rather well.

- name: Drought Bringer
  copies: 1
  type: monster
  cost: 5
  emblem: desert-skull
  effects:
    honour: 4
    copy_line: 5
  flavour: First come the mirages, and they are wonderful.

- name: Harbour's End
  copies: 2
  type: monster
  cost: 6
  emblem: sea-serpent
  effects:
    honour: 4
    acquire_free: 7
  flavour: The map said island. The cargo is still inside.

- name: The Drowned Bishop
  copies: 1
  first_game: yes
  type: monster
  cost: 6
  emblem: octopus
  effects:
    honour: 3
    opponents_destroy: 1
    opponents_discard_to: 3
  flavour: Eight arms, and a blessing in none of them.

- name: The Unburied God
  copies: 1
  type: monster
  cost: 7
  emblem: monster-skull
  effects:
    honour: 6
    extra_turn: yes
    unbanishable: yes
  flavour: They dug the grave deep. He took it for a throne.

# yaml-language-server: $schema=../../docs/schemas/cards.json
# A stack passes a god by rolling its number on the god die.
- name: Varrok
  faction: Crimson
  domain: the Forge
  number: 1
  emblem: dragon
  text: "**Match:** score 1 for each unit.\n**Miss:** lose a unit, and roll again."
  flavour: Every sword remembers his fire.

- name: Solenne
  faction: Amber
  domain: the Sun
  number: 2
  emblem: lion
  text: "**Match:** score 1 for each unit.\n**Miss:** lose a unit, and roll again."
  flavour: She has never once seen a shadow.

- name: Ilvaine
  faction: Jade
  domain: the Wild
  number: 3
  emblem: wolf-head
  text: "**Match:** score 1 for each unit.\n**Miss:** lose a unit, and roll again."
  flavour: The tower is only a tree that forgot.

- name: Ondrath
  faction: Azure
  domain: the Deep
  number: 4
  emblem: octopus
  text: "**Match:** score 1 for each unit.\n**Miss:** lose a unit, and roll again."
  flavour: Even this high up, the tide comes in.

- name: Nyssara
  faction: Violet
  domain: the Night
  number: 5
  emblem: raven
  text: "**Match:** score 1 for each unit.\n**Miss:** lose a unit, and roll again."
  flavour: She counts the stars, and takes one back.

- name: Kaelthorn
  faction: Silver
  domain: the Storm
  number: 6
  emblem: lightning-storm
  text: "**Match:** score 1 for each unit.\n**Miss:** lose a unit, and roll again."
  flavour: The thunder is just him knocking.

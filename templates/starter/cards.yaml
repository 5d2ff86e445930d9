# One entry for each design. Only 'name' is required.
# A card may also have a 'text' of its own, with **bold**, *italic*, line breaks and [icon]. Bots do not read that.

- name: Paper Lantern
  name_fr: Lampion          # any field in another of the game's languages
  copies: 6                 # 1 if absent; 0 prints none
  type: Lamp
  colour: "#a8481c"
  emblem: lantern-flame     # an icon's name: it stands in a painted scene until you have art
  effects: {light: 2}       # phrases.yaml prints this as words, and play.py plays it
  flavour: One small no to a very large dark.
  flavour_fr: Un tout petit non à une très grande nuit.

- name: Lighthouse
  name_fr: Phare
  copies: 2
  type: Lamp
  colour: "#a8481c"
  art: art/lighthouse.svg   # PNG, JPEG, WebP or SVG, cropped to fill its window
  cost: 1
  effects: {light: 4}
  flavour: Ninety steps up, and you forgot the matches.
  flavour_fr: Quatre-vingt-dix marches, et vous avez oublié les allumettes.

- name: Fishing Boat
  name_fr: Barque de pêche
  copies: 4
  type: Ship
  colour: "#1f6470"
  emblem: fish
  cost: 2
  points: 4
  effects: {draw: 1}

- name: Spice Trader
  name_fr: Navire aux épices
  copies: 2
  type: Ship
  colour: "#1f6470"
  emblem: anchor
  cost: 4
  points: 8
  effects: {rivals_take: 1}

- name: Squall
  name_fr: Bourrasque
  copies: 3
  type: Weather
  colour: "#4b3f78"
  emblem: lightning-storm
  wind: 1                   # a field of your own: layouts/lantern.yaml draws it
  effects: {rivals_lose: 1, light: 1}

- name: Gale
  name_fr: Tempête
  type: Weather
  colour: "#4b3f78"
  emblem: lightning-trio
  wind: 2
  effects: {rivals_lose: 3, lose: 1}

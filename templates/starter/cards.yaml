# One entry for each design. Only 'name' is required.
# Text knows **bold**, *italic*, line breaks and [icon]. Put it in quotes if it holds ': ' or starts with a symbol.

- name: Paper Lantern
  name_fr: Lampion          # any field in another of the game's languages
  copies: 6                 # 1 if absent; 0 prints none
  type: Lamp
  colour: "#a8481c"
  emblem: lantern-flame     # an icon's name: it stands in a painted scene until you have art
  text: Take 1 [light].
  flavour: One small no to a very large dark.
  text_fr: Prenez 1 [light].
  flavour_fr: Un tout petit non à une très grande nuit.

- name: Lighthouse
  name_fr: Phare
  copies: 2
  type: Lamp
  colour: "#a8481c"
  art: art/lighthouse.svg   # PNG, JPEG, WebP or SVG, cropped to fill its window
  cost: 1
  text: Take 4 [light].
  flavour: Ninety steps up, and you forgot the matches.
  text_fr: Prenez 4 [light].
  flavour_fr: Quatre-vingt-dix marches, et vous avez oublié les allumettes.

- name: Fishing Boat
  name_fr: Barque de pêche
  copies: 4
  type: Ship
  colour: "#1f6470"
  emblem: fish
  cost: 2
  points: 1
  text: "**Moor:** draw a card."
  text_fr: "**Amarrage :** piochez une carte."

- name: Spice Trader
  name_fr: Navire aux épices
  copies: 2
  type: Ship
  colour: "#1f6470"
  emblem: anchor
  cost: 4
  points: 3
  text: "**Moor:** each other player takes 1 [light]."
  text_fr: "**Amarrage :** chaque adversaire prend 1 [light]."

- name: Squall
  name_fr: Bourrasque
  copies: 3
  type: Weather
  colour: "#4b3f78"
  emblem: lightning-storm
  wind: 1                   # a field of your own: layouts/lantern.yaml draws it
  text: Each other player loses 1 [light].
  text_fr: Chaque adversaire perd 1 [light].

- name: Gale
  name_fr: Tempête
  type: Weather
  colour: "#4b3f78"
  emblem: lightning-trio
  wind: 2
  text: |
    Each other player loses 2 [light].
    *Then* you lose 1 [light].
  text_fr: |
    Chaque adversaire perd 2 [light].
    *Puis* vous perdez 1 [light].


- name: Harbour Master
  name_fr: Capitaine du port
  layout: card
  faction: Crew
  faction_fr: Équipage
  effects: {light: 2, draw: 2}

# yaml-language-server: $schema=../../docs/schemas/cards.json
# A guild passes the god of its own faction without a roll.
- name: The Cinderwrights
  faction: Crimson
  emblem: forging
  text: "**Free pass:** when you draw **Varrok**, the [crimson] Crimson god, your whole stack scores without a roll."
  flavour: They forged the tower's hinges, and kept a key.

- name: The Dawn Pilgrims
  faction: Amber
  emblem: lantern-flame
  text: "**Free pass:** when you draw **Solenne**, the [amber] Amber god, your whole stack scores without a roll."
  flavour: A hundred years of walking, and only stairs to go.

- name: The Briar Wardens
  faction: Jade
  emblem: archer
  text: "**Free pass:** when you draw **Ilvaine**, the [jade] Jade god, your whole stack scores without a roll."
  flavour: Ivy needs no invitation.

- name: The Tidebound
  faction: Azure
  emblem: anchor
  text: "**Free pass:** when you draw **Ondrath**, the [azure] Azure god, your whole stack scores without a roll."
  flavour: Anyone who has climbed a mast can climb this.

- name: The Veiled Hand
  faction: Violet
  emblem: hood
  text: "**Free pass:** when you draw **Nyssara**, the [violet] Violet god, your whole stack scores without a roll."
  flavour: They were inside before the doors opened.

- name: The Storm Heralds
  faction: Silver
  emblem: horn-call
  text: "**Free pass:** when you draw **Kaelthorn**, the [silver] Silver god, your whole stack scores without a roll."
  flavour: You will hear them long before you are overtaken.

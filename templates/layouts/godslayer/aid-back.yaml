# The back of the reference card: every keyword in the deck.
elements:
  - use: godslayer/aid-frame
    let: {title: "{{ card.back_title }}", footer: "{{ card.back_footer }}", rule: 71}
  - {text: "{{ card.keywords }}", box: [4.6, 11.4, 53.8, 59], size: 9.5, leading: 1.12, valign: middle}

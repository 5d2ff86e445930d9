# The front of the reference card: what a turn allows, and the steps that end it.
elements:
  - use: godslayer/aid-frame
    let: {title: "{{ card.title }}", footer: "{{ card.footer }}"}
  - {text: "{{ card.text }}", box: [4.6, 11.4, 53.8, 36], size: 8.8, leading: 1.1, valign: middle}
  - {rect: [2.5, 48.4, 58, 5.4], fill: "{{ mix(theme.colour or '#26384d', 'white', 0.82) }}", low: tint}
  - {text: "{{ card.steps_title }}", box: [4.6, 48.6, 53.8, 5], font: display, size: 9.5, align: centre, valign: middle}
  - for: step in card.steps
    at: [4.6, 55 + loop.index0 * 4.9]
    group:
      - {ellipse: [0, 0.2, 3.8, 3.8], fill: "{{ theme.colour or '#26384d' }}", low: keep}
      - {text: "{{ loop.index }}", box: [0, 0, 3.8, 4], size: 8, bold: yes, leading: 1, align: centre, valign: middle, colour: white, low: keep}
      - {text: "{{ step }}", box: [4.9, 0, 49.4, 4.2], size: 8.8, leading: 1, valign: middle}

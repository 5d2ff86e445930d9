# The built-in piece, in the look's colours and type, with a rim that follows its cut.
extends: plain/token
let:
  lettering: "{{ looks[style].font }}"
  accent: "{{ bright(card.colour) if card.colour else looks[style].colour }}"
  rim: "{{ mix(accent, contrast(accent), 0.5) if style == 'modern' or contrast(accent) != '#ffffff' else looks[style].accent }}"
  rim_width: "{{ [width, height] | min * 0.035 }}"

elements:
  - id: ground
    group:
      - rect: [0, 0, width, height]
        fill: "{{ [mix(accent, 'white', 0.16), mix(accent, '#2a1400', 0.2)] if style in ['fantasy', 'picture'] else accent }}"
        low: tint
      - if: style == 'party'
        use: party/rays
        let: {tint: "{{ mix(accent, 'white', 0.13) }}"}
      - at: [width / 2, height / 2]
        let: {x: width * 0.44, y: height * 0.44}
        group:
          - if: "'hexagon' in (card.cut or '')"
            path: "{% if height > width %}M 0 {{ -y }} l {{ x }} {{ y / 2 }} v {{ y }} L 0 {{ y }} l {{ -x }} {{ -y / 2 }} v {{ -y }} Z{% else %}M {{ -x }} 0 l {{ x / 2 }} {{ -y }} h {{ x }} L {{ x }} 0 l {{ -x / 2 }} {{ y }} h {{ -x }} Z{% endif %}"
            stroke: "{{ rim }}"
            line: rim_width
          - {if: card.cut == 'circle', ellipse: [-x, -y, 2 * x, 2 * y], stroke: "{{ rim }}", line: rim_width}
          - {if: "card.cut in ['box', 'drawn']", rect: [-x, -y, 2 * x, 2 * y], radius: rim_width * 2, stroke: "{{ rim }}", line: rim_width}

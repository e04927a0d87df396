name: The Sleeper's Hoard
depths: [2, 3]
weight: 7
layout:
  - "#########"
  - "###1Z2###"
  - "#.......#"
  - "#.......#"
  - "+...s...+"
  - "#########"
legend:
  s:
    id: sign
    text: &terms "Both prizes may be yours. Each turn beside the Slumberer may wake it, and its blows do up to 12."
    area: [[1, 1], [7, 4]]
    with: {description: *terms}
  Z: slumberer
  "1": {id: altar, gifts: [ward-charm, chalice-charm, mask-charm, collar-charm, toadstone-charm, snowman-charm], signal: left}
  "2": {id: altar, gifts: [{id: coins, amount: [35, 45]}], signal: right}

description: A bolt that would shatter it comes back, with its chill.
layout:
  - "#######"
  - "#@...T#"
  - "#######"
legend:
  T: {id: mirror-totem, with: {health: 3}}
inventory: [{id: frost-scroll, damage: 20}]
moves: use:1
expect:
  hero: {health: 10, statuses: [chilled]}
  things:
    - {kind: mirror-totem, health: 3, statuses: []}
  events:
    - {type: bolt, count: 2}
    - {text: turns the bolt back, count: 1}

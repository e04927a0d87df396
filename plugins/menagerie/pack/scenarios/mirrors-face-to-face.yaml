description: Each turns the bolt once, and it ends where it was aimed.
layout:
  - "#######"
  - "#@...T#"
  - "#######"
legend:
  T: {id: mirror-totem, with: {health: 10}}
hero: {id: princess, with: {behaviours: [mirror]}}
inventory: [{id: frost-scroll, damage: 4}]
moves: use:1
expect:
  hero: {health: 30, statuses: []}
  things:
    - {kind: mirror-totem, health: 6, statuses: [chilled]}
  events:
    - {type: bolt, count: 3}

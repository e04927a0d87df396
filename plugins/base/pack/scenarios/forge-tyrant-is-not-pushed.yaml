description: Lava behind him is no use to her.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
inventory: [gust-scroll]
layout:
  - "######"
  - "#@m^.#"
  - "######"
legend:
  "^": {terrain: lava}
  m: {id: forge-tyrant, with: {health: 100, strength: 1, speed: 0}}
moves: use:1
expect:
  things: [{kind: forge-tyrant, at: [2, 1]}]

description: Its water hardens the lava.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
layout:
  - "######"
  - "#@m.^#"
  - "######"
legend:
  "^": {terrain: lava}
  m: {id: boiler, with: {health: 1, strength: 1, speed: 0, awareness: hunting, behaviours: [{id: burst, leaves: water, radius: 2}]}}
moves: e
expect:
  terrain: [{kind: water, at: [1, 1]}, {kind: obsidian, at: [4, 1]}]

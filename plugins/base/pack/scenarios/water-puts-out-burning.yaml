description: One step into the water is enough.
seeds: [1, 2, 3, 4]
layout:
  - "######"
  - "#@*.~#"
  - "######"
legend:
  "~": {terrain: water}
  "*": {terrain: fire, lasts: 2}
moves: e*3
expect:
  hero: {statuses: []}
  events: [{text: no longer burning}]

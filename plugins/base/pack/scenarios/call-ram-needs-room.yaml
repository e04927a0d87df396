description: With nowhere for it to stand, no ram is spent.
hero: {id: shepherd, with: {triggers: []}}
layout:
  - "######"
  - "#@:::#"
  - "######"
legend:
  ":": {terrain: chasm}
moves: ability:1:4,1
expect:
  things: [{kind: ram, count: 0}, {kind: call-ram, carried: true, variables: {rams: 4}}]
  events: [{text: no room, count: 1}]

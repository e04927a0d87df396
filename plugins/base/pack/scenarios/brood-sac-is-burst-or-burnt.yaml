description: She bursts one, and fire runs through the fungus to the other.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 500, strength: 2}}
inventory: [fire-scroll]
layout:
  - "###########"
  - "#s@..,,t#K#"
  - "###########"
legend:
  K: {id: brood-mother, with: {health: 100, strength: 4, speed: 0, pace: 0, variables: {roused: 1}}}
  s: brood-sac
  t: [{id: brood-sac, with: {variables: {hatches: 15}}}, {terrain: fungus}]
  ",": {terrain: fungus}
moves: w use:1:5,1 wait*20
expect:
  things: [{kind: brood-sac, dead: true, count: 2}, {kind: spiderling, count: 0}]

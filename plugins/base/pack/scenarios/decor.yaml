description: A barrel gives up what it holds, thorns scratch, and a brazier burns.
hero: {id: princess, with: {health: 30}}
layout:
  - "######"
  - "#@btf#"
  - "######"
legend:
  b: {id: barrel, holds: key}
  t: thorns
  f: {id: brazier, hurts: 2}
moves: e*4
expect:
  hero: {at: [3, 1], health: 27, inventory: [key]}

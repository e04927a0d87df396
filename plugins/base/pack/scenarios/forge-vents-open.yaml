description: They hiss once he is under a third of his health.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 50, strength: 1, speed: 0}}
inventory: [{id: sword, damage: 9}]
layout:
  - "######"
  - "#v@m.#"
  - "######"
legend:
  v: {id: steam-vent, with: {variables: {open: 0, pressure: 0}, extra_triggers: [{when: signal_on, signal: vents, do: {set: {open: 1}}}]}}
  m: {id: forge-tyrant, with: {health: 14, strength: 1, speed: 0, pace: 0}}
moves: e w wait*2
expect:
  hero: {health: [40, 42]}

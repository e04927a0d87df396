description: The foe behind her gets no blow for either kill, and one for her wait.
seeds: [1, 2, 3]
hero: {id: princess, with: {health: 30, strength: 0, speed: 0, inventory: []}}
inventory: [sickle]
layout:
  - "#####"
  - "#.r.#"
  - "#s@r#"
  - "#####"
legend:
  s: {id: pink-slime, with: {health: 90, strength: 0, speed: 0, pace: 100, awareness: hunting, strategy: chase, inventory: {id: sword, damage: 5}}}
  r: {id: pink-slime, with: {health: 1, strength: 0, speed: 0, pace: 0, awareness: hunting}}
moves: e n wait
expect:
  hero: {health: 25}
  things: [{kind: pink-slime, dead: true, count: 2}]

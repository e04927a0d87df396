description: It hurts her without coming near.
seeds: [1, 2, 3]
hero: {id: base:princess, with: {health: 100, speed: 0}}
layout:
  - "########"
  - "#@...f.#"
  - "########"
legend:
  f: {id: ID, with: {awareness: hunting}}
moves: wait*10
expect:
  hero: {health: [1, 99]}
  things: [{kind: ID, at: [5, 1]}]
  events: [{type: bolt, actor: ID, count: [3, 4]}]

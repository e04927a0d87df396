description: A grenade hurts all within two steps, but not through a wall.
hero: {id: princess, with: {health: 30}}
inventory: [{id: grenade, damage: 8}]
layout:
  - "############"
  - "#@..s.sb..s#"
  - "######.#####"
  - "#####s######"
  - "############"
legend:
  s: {id: snake, with: {health: 50, pace: 0}}
  b: {id: barrel, holds: key}
moves: "use:1:5,1"
expect:
  hero: {health: 30, inventory: []}
  things:
    - {kind: snake, health: 42, count: 2}
    - {kind: snake, health: 50, count: 2}
    - {kind: key, at: [7, 1]}

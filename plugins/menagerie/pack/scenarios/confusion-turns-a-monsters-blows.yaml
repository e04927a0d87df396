description: A troll that would strike on each turn stumbles instead on some, until it wears off.
seeds: [1, 2, 3, 4, 5, 6]
layout:
  - "####"
  - "#@t#"
  - "####"
legend:
  t: troll
hero: {id: princess, with: {health: 500}}
inventory: [scroll-of-confusion]
moves: use:1 wait*4 reload wait*6
expect:
  things:
    - {kind: troll, statuses: []}
  events:
    - {text: Troll stumbles, count: [1, 9]}
    - {text: Troll is no longer confused}

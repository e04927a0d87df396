description: She takes a token, and then swats a moth that cannot move.
seed: 5
hero: {id: curator, with: {health: 30, strength: 9, speed: 1000}}
inventory: [{id: lantern, damage: 20}]
layout:
  - "#######"
  - "#@t...#"
  - "#######"
legend: {t: token}
things:
  - {id: moth, at: [3, 1], with: {pace: 0, speed: 0}}
moves: e*2 wait
expect:
  outcome: playing
  turn: 3
  hero: {at: [2, 1], health: 30, strength: 9, speed: [999, 1001], dead: false, disguised: false, inventory: [lantern, token], statuses: []}
  things:
    - {kind: moth, at: [3, 1], dead: true, count: 1}
  events:
    - {type: take, actor: curator, text: Token, turn: 1, count: 1}

description: Waiting brings no fifth ram, and asking for one costs no turn.
hero: shepherd
layout:
  - "#######"
  - "#@....#"
  - "#.....#"
  - "#######"
moves: ability:1:4,1 wait*12 ability:1:4,1 wait*12 ability:1:4,1 wait*12 reload ability:1:4,1 wait*12 ability:1:4,1
expect:
  turn: 52
  things: [{kind: ram, side: hero, count: 4}]
  events: [{text: "Rams left on this depth: 0.", count: 1}, {text: No more rams, count: 1}]

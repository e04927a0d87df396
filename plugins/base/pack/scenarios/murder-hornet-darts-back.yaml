description: It steps away after its sting.
hero: {id: princess, with: {health: 30}}
layout:
  - "######"
  - "#@h..#"
  - "######"
legend:
  h: {id: murder-hornet, with: {health: 90, strength: 4, speed: 6, pace: 100}}
moves: wait*2
expect:
  things: [{kind: murder-hornet, at: [3, 1]}]
  events: [{type: attack, actor: murder-hornet, turn: 1}]

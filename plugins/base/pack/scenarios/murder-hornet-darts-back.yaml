description: It steps away after its sting.
layout:
  - "######"
  - "#@h..#"
  - "######"
legend:
  h: {id: murder-hornet, with: {pace: 100, health: 90}}
moves: wait*2
expect:
  things: [{kind: murder-hornet, at: [3, 1]}]
  events: [{type: attack, actor: murder-hornet, turn: 1}]

description: A charm that is cured gives the foe back to its own side at once.
hero: {id: princess, with: {health: 500, speed: 0}}
inventory: [charm-scroll]
layout:
  - "######"
  - "#@..a#"
  - "######"
legend:
  a: {id: snake, with: {health: 500, strength: 4, speed: 6, triggers: [{when: turn, every: 3, do: {cure: charmed}}]}}
moves: use:1 wait*14
expect:
  events:
    - {text: Princess, type: attack, actor: snake}

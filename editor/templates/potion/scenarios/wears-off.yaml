description: The status comes and goes.
hero:
  id: base:princess
  with:
    health: 30
    strength: 6
    speed: 9
    extra_triggers: [{when: arrived, do: {set_health: 10}}]
inventory: [ID]
layout:
  - "###"
  - "#@#"
  - "###"
moves: use:1 wait*12
expect:
  hero: {strength: 6, speed: 9, statuses: []}
  events: [{type: status, count: 2}]

description: It is used up, heals her and gives her its status.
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
moves: use:1
expect:
  hero: {health: 15, strength: 9, speed: 11, statuses: [ID-effect], inventory: []}

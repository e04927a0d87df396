description: Gas that goes off is as loud as a grenade.
seeds: [1, 2, 3, 4]
inventory: [fire-scroll]
layout:
  - "##########"
  - "#@....%.o#"
  - "##########"
legend:
  "%": {terrain: gas}
  o: {id: ogre, with: {health: 40, pace: 0, awareness: asleep}}
moves: use:1:6,1
expect:
  things: [{kind: ogre, awareness: hunting}]

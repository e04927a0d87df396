description: Gas that goes off is as loud as a grenade.
inventory: [fire-scroll]
layout:
  - "##########"
  - "#@....%.o#"
  - "##########"
legend:
  "%": {terrain: gas}
  o: {id: ogre, with: {awareness: asleep, pace: 0}}
moves: use:1:6,1
expect:
  events: [{type: noise, count: [1, 99]}, {type: awareness, actor: ogre}]

inventory: [hourglass-charm]
layout:
  - "#######"
  - "#@.p::#"
  - "#######"
legend:
  p: {id: pink-slime, with: {health: 90, speed: 0, pace: 0}}
  ":": {terrain: chasm}
moves: ability:1:3,1
expect:
  things:
    - {kind: pink-slime, count: 0}
    - {kind: hourglass-charm, carried: true, variables: {grains: 1}}

name: The Brink
depths: [3, 6]
weight: 8
layout:
  - "###########"
  - "#:::::::::#"
  - "#::..o..::#"
  - "+.........+"
  - "#g..%%%..?#"
  - "###########"
legend:
  ":": {terrain: chasm}
  "%": {terrain: rubble}
  o: {id: ogre, with: {awareness: asleep}}
  g: gust-scroll
  "?": {one_of: [health-potion, {weight: 1}]}

description: A monster keeps out until it is pushed in.
inventory: [gust-scroll]
layout:
  - "#######"
  - "#@t.c.#"
  - "#######"
legend:
  c: pit
  t: {id: ogre, with: {health: 99, speed: 0, pace: 0}}
moves: use:1
expect:
  things: [{kind: ogre, count: 0}]
  events: [{type: say, text: Ogre falls}]

description: The toad knocks her in.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 900, speed: 0}}
layout:
  - "#####"
  - "#:@t#"
  - "#####"
legend:
  ":": {terrain: chasm}
  t: {id: giant-toad, with: {health: 900, speed: 999, strength: 3, strategy: chase}}
moves: e*6
expect:
  events: [{type: fall}, {text: scrambles out}]
  outcome: playing

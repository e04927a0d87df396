description: The spare in her bag does not save her a second time.
layout:
  - "#####"
  - "#@^^#"
  - "#####"
legend:
  ^: {id: spikes, down: 0, damage: 99}
inventory: [ring-of-revival, ring-of-revival]
moves: e e
expect:
  outcome: dead
  hero: {at: [3, 1], inventory: [ring-of-revival]}

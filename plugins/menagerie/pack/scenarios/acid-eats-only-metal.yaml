description: It corrodes the plate that it strikes, and spares a wooden bow.
seeds: [1, 2, 3, 4]
layout:
  - "####"
  - "#@a#"
  - "####"
legend:
  a: {id: acid-blob, chance: 100, with: {health: 500, strength: 9, speed: 50}}
hero: {id: princess, with: {health: 500}}
inventory: [bow, plate-armour]
moves: e*20
expect:
  things:
    - {kind: plate-armour, carried: true, variables: {enchantment: -2}}
    - {kind: bow, carried: true, variables: {enchantment: 0}}

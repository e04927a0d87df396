name: Bellows Imp
description: Marks a line of four tiles, and then blows whoever is on it three tiles back, for 3 to 4.
advice: Step off the line, above all with lava behind you.
tags: [humanoid]
depths: [4, 6]
regions: [foundry]
weight: 8
health: [15, 20]
strength: 4
speed: [7, 9]
verbs: [buffets]
strategy: {id: wind-up, shape: line, reach: 4, damage: [3, 4], kind: wind, rest: 2, burst: gust}
senses: {sleeps: 10}
triggers:
  - {when: before_hit, if: {kind: wind}, do: {push: 3}}

name: Brood Mother
description: Webs you for her young, and charges once she is hurt. She has the Great Key.
tags: [insect, boss]
health: 92
strength: [10, 11]
speed: 9
verbs: [bites, stabs]
strategy:
  id: phases
  cry: The Brood Mother shrieks, and rears up!
  first:
    id: summoner
    minions: [spiderling]
    at_once: 3
    total: 7
    rest: 2
    then: {id: hex, status: pinned, missile: web-shot, rest: 7, then: {id: chase, range: 2048}}
  then: {id: wind-up, shape: line, reach: 4, damage: [11, 15], rest: 3, kind: piercing, burst: slash}
behaviours: [{id: venom, chance: 30, turns: 4}]
immune: [charmed, pinned, poison]
inventory: [great-key]
drops: [health-potion]

name: Hollow King
description: He took the crown, and the kingdom with it. Keep off the line of his sword. He has the Great Key.
tags: [undead, boss]
health: 161
strength: [14, 15]
speed: 11
verbs: [cleaves, smites]
strategy:
  id: phases
  cry: The Hollow King roars, and the tombs answer!
  below: 60
  first: {id: wind-up, shape: line, reach: 5, damage: [14, 18], rest: 3, kind: slashing, burst: slash, then: {id: chase, range: 2048}}
  then:
    id: summoner
    minions: [shield-skeleton, wraith]
    at_once: 2
    total: 3
    rest: 8
    then: {id: wind-up, shape: ring, damage: [14, 18], rest: 3, kind: slashing, burst: slash}
immune: [charmed, poison]
inventory: [great-key]
light: {radius: 3, colour: "#8fb4ff"}

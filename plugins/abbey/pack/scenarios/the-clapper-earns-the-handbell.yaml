description: The Elder Eel gives up the clapper, and Odo takes it on the level below.
hero: {id: princess, with: {strength: 1000, speed: 100}}
variables: {errand: 1}
layout:
  - "#####"
  - "#@E>#"
  - "#####"
legend:
  E: {id: elder-eel, with: {health: 1, pace: 0}}
below: [bell-crypt]
moves: e*3 reload e*3 n*3 choose:1
expect:
  depth: 2
  variables: {errand: 3}
  hero: {inventory: [], abilities: [charge, whirl, handbell]}

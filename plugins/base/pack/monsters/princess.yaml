name: Princess
description: Tired of waiting to be rescued. She wants a straight run at a foe with a wall or a chasm behind it, and does not mind being surrounded.
tags: [humanoid]
health: 30
strength: 6
speed: 9
verbs: [strikes, slashes, jabs]
abilities: [charge, whirl]

name: Poison Frog
description: Guards the WayDown. Its touch may poison.
tags: [beast]
health: [6, 9]
strength: [2, 3]
speed: [4, 7]
verbs: [licks, spits on]
strategy: {id: hangout, guards_exit: true}
behaviours: [{id: venom, chance: 50}]
drops: [antidote]
drop_chance: 25
senses: {sleeps: 30, searches: false}
body: swimmer

name: Poison Frog
description: Guards the way down, and its touch may poison.
advice: "Kill it from afar, or slip past: it will not leave its post for long."
tags: [beast]
health: [8, 10]
strength: 2
speed: 6
verbs: [licks, spits on]
strategy: {id: hangout, guards_exit: true}
behaviours: [{id: venom, chance: 50, turns: 3}]
drops: [antidote]
drop_chance: 25
senses: {sleeps: 10, searches: false}
body: swimmer

name: Goblin Archer
description: Shoots every other turn, and backs away in between. Corner it, or break its line of sight.
tags: [humanoid]
depths: [2, 4]
weight: 9
health: [7, 10]
strength: [5, 6]
speed: [5, 7]
verbs: [shoots]
strategy: archer
drops: [bow]
drop_chance: 8
senses: {sleeps: 30}

name: Goblin Archer
description: Shoots every other turn, and backs away in between.
advice: Corner it, rush it, or wait for it out of its sight.
tags: [humanoid]
depths: [2, 5]
weight: 6
health: [10, 12]
strength: [3, 4]
speed: 6
verbs: [shoots]
strategy: archer
drops: [bow]
drop_chance: 8
senses: {sleeps: 10}

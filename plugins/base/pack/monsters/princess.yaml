name: Princess
description: Tired of waiting to be rescued.
tags: [humanoid]
health: 30
strength: 6
speed: 9
verbs: [strikes, slashes, jabs]

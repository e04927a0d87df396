name: Doll
sprite: dot
health: 20
strength: 1
speed: 0
tags: [toy]

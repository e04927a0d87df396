name: Curator
sprite: princess
side: hero
health: 400
strength: 6
speed: 9

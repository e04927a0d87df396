name: Dummy
sprite: ogre
health: 20
strength: 1
speed: 0

name: Heir
sprite: dot
side: hero
health: 50
strength: 1
speed: 5
variables: {beads: 10}

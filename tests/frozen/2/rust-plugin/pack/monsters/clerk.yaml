name: Clerk
sprite: princess
side: hero
health: 50
strength: 1
speed: 5
variables: {pence: 10}

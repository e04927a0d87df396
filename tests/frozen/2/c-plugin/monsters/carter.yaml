name: Carter
sprite: princess
side: hero
health: 30
variables: {pence: 7}

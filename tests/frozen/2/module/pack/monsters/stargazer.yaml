name: Stargazer
sprite: princess
side: hero
health: 30

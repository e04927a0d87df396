name: Scribe
sprite: necromancer
health: 10
strength: 0
strategy: edge
behaviours: [diarist]

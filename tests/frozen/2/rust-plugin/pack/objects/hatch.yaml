name: Hatch
sprite: door
behaviours: [hatch]

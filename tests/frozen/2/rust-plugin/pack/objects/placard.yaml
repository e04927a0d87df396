name: Placard
sprite: key
behaviours: [placard]

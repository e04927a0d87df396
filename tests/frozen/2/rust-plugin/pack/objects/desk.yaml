name: Desk
sprite: chest
behaviours: [desk]

name: Ear
sprite: key
carry: slot
behaviours: [ear]

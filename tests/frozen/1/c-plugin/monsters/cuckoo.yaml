name: Cuckoo
sprite: magpie
side: neutral
behaviours: {id: chime, every: 3}

name: Panel
sprite: door
hint: seam
behaviours: [door]

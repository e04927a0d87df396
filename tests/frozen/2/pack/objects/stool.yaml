name: Stool
sprite: dot

name: Lily
sprite: dot
habitat: pond

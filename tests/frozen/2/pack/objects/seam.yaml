name: Seam
sprite: dot
in_wall: true

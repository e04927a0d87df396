name: Baffled
description: Has lost its quarry, and sees no further than the next tile.
sprite: sign-searching
colour: "#bd97f2"
duration: 3
sight: 1
triggers:
  - {when: spawned, do: {set_awareness: wandering}}

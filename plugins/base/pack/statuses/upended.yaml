name: Upended
description: Lies on its back, cannot act or evade, and takes double harm.
sprite: upended
colour: "#ffd45e"
duration: 4
stacking: ignore
pace: -1000
speed: -100
triggers:
  - {when: spawned, do: {pose: upended}}
  - {when: before_hurt, do: {scale_amount: 200}}
  - {when: ended, do: {pose: idle}}

image: brood-mother.png
frame_size: [24, 24]
animations:
  idle: {frames: [0, 1, 0, 2], ms: [450, 400, 450, 160]}
  walk: {frames: [2, 3, 2, 3], ms: 35}
  attack: {frames: [4, 6, 1], ms: [100, 130, 60], hit: 1}
  windup: {frames: [4, 5], ms: 140}
  cast: {frames: [7, 8, 7, 9, 1], ms: [110, 110, 110, 200, 60], then: idle}
  hurt: {frames: [10, 1], ms: [110, 50]}
  dead: {frames: [10, 11, 12], ms: [220, 160, 140]}

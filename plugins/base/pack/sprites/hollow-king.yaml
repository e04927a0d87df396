image: hollow-king.png
frame_size: [24, 24]
animations:
  idle: {frames: [0, 1], ms: 600}
  walk: {frames: [2, 1], ms: [90, 50]}
  attack: {frames: [3, 5, 1], ms: [110, 130, 60], hit: 1}
  windup: {frames: [3, 4], ms: 140}
  cast: {frames: [6, 7, 6, 7, 1], ms: [120, 130, 80, 160, 60], then: idle}
  hurt: {frames: [8, 1], ms: [110, 50]}
  dead: {frames: [8, 9, 10], ms: [220, 240, 140]}

image: long-worm.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: 380}
  walk: {frames: [1, 0], ms: 70}
  attack: {frames: [1, 2, 0], ms: [80, 120, 50], hit: 1}
  hurt: {frames: [3, 0], ms: [110, 50]}
  dead: {frames: [3, 4], ms: [110, 150]}

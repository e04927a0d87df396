image: puffball.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: 560}
  walk: {frames: [1, 0], ms: 70}
  attack: {frames: [2, 3, 1], ms: [100, 130, 50], hit: 1}
  hurt: {frames: [4, 1], ms: [110, 50]}
  dead: {frames: [2, 3, 5, 6], ms: [90, 80, 120, 100]}

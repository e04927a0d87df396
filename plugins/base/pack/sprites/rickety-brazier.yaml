image: rickety-brazier.png
frame_size: [16, 20]
animations:
  idle: {frames: [0, 1], ms: 140}
  rock: {frames: [2, 0, 3, 1], ms: 90}

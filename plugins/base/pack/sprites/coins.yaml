image: coins.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2], ms: [1800, 150, 150]}

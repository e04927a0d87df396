image: coin.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2], ms: [2400, 150, 150]}

image: altar.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: [520, 380]}
  spent: {frames: [2], ms: 1000}

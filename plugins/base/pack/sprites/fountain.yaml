image: fountain.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: 180}
  dry: {frames: [2], ms: 1000}

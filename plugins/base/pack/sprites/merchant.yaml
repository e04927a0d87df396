image: merchant.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: 560}

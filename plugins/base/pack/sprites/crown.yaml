image: crown.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2, 1, 0, 3], ms: [900, 80, 110, 80, 400, 120]}

image: crystal.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 2], ms: [900, 140, 500, 140]}

image: sparkle.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2, 3, 4, 5], ms: [50, 70, 70, 70, 70, 10], play: once}

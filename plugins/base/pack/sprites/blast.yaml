image: blast.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2, 3, 4, 5], ms: [40, 60, 55, 60, 70, 15], play: once}

image: chest.png
frame_size: [16, 16]
animations:
  idle: {frames: [0], ms: 1000}
  open: {frames: [0, 1, 2, 3], ms: [40, 90, 110, 60], play: once}

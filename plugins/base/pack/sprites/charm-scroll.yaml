image: charm-scroll.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 1], ms: [800, 120, 120, 120]}

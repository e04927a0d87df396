image: storm-scroll.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 1], ms: [1000, 60, 80, 60]}

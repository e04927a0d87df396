image: arrow-scroll.png
frame_size: [16, 16]
animations:
  idle: {frames: [0], ms: 1000}

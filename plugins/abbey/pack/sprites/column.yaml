image: column.png
frame_size: [16, 24]
animations:
  idle: {frames: [0], ms: 1000}

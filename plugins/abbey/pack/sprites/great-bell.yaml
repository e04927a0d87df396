image: great-bell.png
frame_size: [24, 24]
animations:
  idle: {frames: [0], ms: 1000}

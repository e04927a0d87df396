image: roof-stone.png
frame_size: [16, 28]
animations:
  idle: {frames: [0, 1], ms: 70}

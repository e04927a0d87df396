image: mushrooms.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2, 3], ms: 360}

image: stirring-bones.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 2], ms: 110}

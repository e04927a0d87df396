image: molehill.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1], ms: 130}

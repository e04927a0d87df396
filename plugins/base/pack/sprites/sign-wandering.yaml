image: sign-wandering.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3], ms: [700, 240, 240, 240]}

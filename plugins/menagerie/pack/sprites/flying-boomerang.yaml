image: flying-boomerang.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3, 4, 5, 6, 7], ms: 35}
  spin: {frames: [0, 1, 2, 3, 4, 5, 6, 7], ms: 35, play: cycle}

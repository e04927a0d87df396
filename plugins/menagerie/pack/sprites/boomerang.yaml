image: boomerang.png
frame_size: [16, 16]
animations:
  idle: {frames: [0], ms: 1000}
  spin: {frames: [1, 2, 3, 4, 5, 6, 7, 8], ms: 35, play: cycle}

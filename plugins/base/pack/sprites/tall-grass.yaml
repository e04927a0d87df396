image: tall-grass.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 0, 2], ms: 380}
  idle-2: {frames: [3, 4, 3, 5], ms: 380}
  idle-3: {frames: [6, 7, 6, 8], ms: 380}

image: tall-grass.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1], ms: [700, 550]}
  trampled: {frames: [2], ms: 1000}

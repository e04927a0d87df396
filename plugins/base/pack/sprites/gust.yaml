image: gust.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3, 4, 5], ms: [45, 70, 70, 60, 50, 15], play: once}

image: slash.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3, 4], ms: [35, 70, 50, 40, 15], play: once}

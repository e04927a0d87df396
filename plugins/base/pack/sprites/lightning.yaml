image: lightning.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3, 4, 5], ms: [30, 70, 55, 55, 60, 15], play: once}

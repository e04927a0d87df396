image: spores.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3, 4, 5], ms: [50, 80, 80, 70, 60, 15], play: once}

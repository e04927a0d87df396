image: slam.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3, 4, 5], ms: [35, 50, 70, 70, 70, 15], play: once}

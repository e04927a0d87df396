image: forge-lamp.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 0, 1, 0, 1], ms: 180}

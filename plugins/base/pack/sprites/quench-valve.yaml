image: quench-valve.png
frame_size: [16, 16]
animations:
  idle: {frames: [0], ms: 1000}
  dry: {frames: [1], ms: 1000}

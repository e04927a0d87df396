image: cracks.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3, 4], ms: [200, 200, 200, 200, 700]}

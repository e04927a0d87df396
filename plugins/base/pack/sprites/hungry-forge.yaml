image: hungry-forge.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: [900, 300]}
  spent: {frames: [2], ms: 1000}

image: plate.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0], ms: 1000}
  pressed: {frames: [1], ms: 1000}

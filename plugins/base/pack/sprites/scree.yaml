image: scree.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0], ms: 1000}
  idle-2: {frames: [1], ms: 1000}
  idle-3: {frames: [2], ms: 1000}

image: carpet.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0], ms: 1000}
  inside: {frames: [1], ms: 1000}
  across: {frames: [2], ms: 1000}
  down: {frames: [3], ms: 1000}
  corners: {frames: [4], ms: 1000}

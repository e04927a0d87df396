image: coal-dust.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0], ms: 1000}
  inside: {frames: [1], ms: 1000}
  inside-2: {frames: [2], ms: 1000}
  inside-3: {frames: [3], ms: 1000}
  across: {frames: [4], ms: 1000}
  down: {frames: [5], ms: 1000}
  corners: {frames: [6], ms: 1000}

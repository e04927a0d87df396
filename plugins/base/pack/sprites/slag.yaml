image: slag.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 7], ms: 600}
  inside: {frames: [1, 8], ms: 600}
  inside-2: {frames: [2, 9], ms: 600}
  inside-3: {frames: [3, 10], ms: 600}
  across: {frames: [4, 11], ms: 600}
  down: {frames: [5, 12], ms: 600}
  corners: {frames: [6, 13], ms: 600}

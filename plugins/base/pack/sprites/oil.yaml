image: oil.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2], ms: 520}
  inside: {frames: [3, 4, 5], ms: 520}
  inside-2: {frames: [6, 7, 8], ms: 520}
  inside-3: {frames: [9, 9, 9], ms: 520}
  inside-4: {frames: [10, 11, 12], ms: 520}
  across: {frames: [13, 14, 15], ms: 520}
  down: {frames: [16, 17, 18], ms: 520}
  corners: {frames: [19, 20, 21], ms: 520}

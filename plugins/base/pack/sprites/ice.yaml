image: ice.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3], ms: [700, 110, 160, 110]}
  inside: {frames: [4, 5, 6, 7], ms: [700, 110, 160, 110]}
  inside-2: {frames: [8, 8, 8, 8], ms: [700, 110, 160, 110]}
  inside-3: {frames: [9, 10, 11, 12], ms: [700, 110, 160, 110]}
  inside-4: {frames: [13, 13, 13, 13], ms: [700, 110, 160, 110]}
  across: {frames: [14, 15, 16, 17], ms: [700, 110, 160, 110]}
  down: {frames: [18, 19, 20, 21], ms: [700, 110, 160, 110]}
  corners: {frames: [22, 23, 24, 25], ms: [700, 110, 160, 110]}

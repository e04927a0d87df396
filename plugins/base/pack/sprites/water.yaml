image: water.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3], ms: 260}
  inside: {frames: [4, 5, 6, 7], ms: 260}
  inside-2: {frames: [8, 9, 10, 11], ms: 260}
  inside-3: {frames: [12, 13, 14, 15], ms: 260}
  inside-4: {frames: [16, 17, 18, 19], ms: 260}
  across: {frames: [20, 21, 22, 23], ms: 260}
  down: {frames: [24, 25, 26, 27], ms: 260}
  corners: {frames: [28, 29, 30, 31], ms: 260}

image: poison-cloud.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3], ms: 300}
  inside: {frames: [4, 5, 6, 7], ms: 300}
  inside-2: {frames: [8, 9, 10, 11], ms: 300}
  inside-3: {frames: [12, 13, 14, 15], ms: 300}
  inside-4: {frames: [16, 17, 18, 19], ms: 300}
  across: {frames: [20, 21, 22, 23], ms: 300}
  down: {frames: [24, 25, 26, 27], ms: 300}
  corners: {frames: [28, 29, 30, 31], ms: 300}

image: ash.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 1], ms: 420}
  inside: {frames: [3, 3, 3, 3], ms: 420}
  inside-2: {frames: [4, 5, 6, 5], ms: 420}
  inside-3: {frames: [7, 7, 7, 7], ms: 420}
  inside-4: {frames: [8, 9, 10, 9], ms: 420}
  across: {frames: [11, 11, 11, 11], ms: 420}
  down: {frames: [12, 12, 12, 12], ms: 420}
  corners: {frames: [13, 13, 13, 13], ms: 420}

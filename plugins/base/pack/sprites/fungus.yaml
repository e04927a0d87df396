image: fungus.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3], ms: 360}
  idle-2: {frames: [4, 5, 6, 7], ms: 360}
  idle-3: {frames: [8, 9, 10, 11], ms: 360}

image: flames.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3, 4, 5], ms: 90}
  idle-2: {frames: [6, 7, 8, 9, 10, 11], ms: 90}
  idle-3: {frames: [12, 13, 14, 15, 16, 17], ms: 90}

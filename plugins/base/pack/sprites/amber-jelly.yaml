image: amber-jelly.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 2], ms: 300}
  walk: {frames: [3, 1], ms: [90, 50]}
  attack: {frames: [4, 5, 1], ms: [80, 110, 50], hit: 1}
  hurt: {frames: [6, 1], ms: [110, 50]}
  dead: {frames: [6, 7, 8], ms: 110}

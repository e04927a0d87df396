image: huntress.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 1, 0, 2, 0, 1], ms: [450, 450, 450, 450, 200, 110, 140, 450]}
  walk: {frames: [3, 1], ms: [90, 50]}
  attack: {frames: [4, 5, 1], ms: [70, 120, 50], hit: 1}
  hurt: {frames: [6, 1], ms: [110, 50]}
  dead: {frames: [6, 7, 8], ms: [120, 220, 120]}

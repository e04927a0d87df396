image: rat.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 1, 0, 3], ms: [500, 110, 90, 110, 400, 300]}
  walk: {frames: [2, 3, 2, 0], ms: 35}
  attack: {frames: [4, 5, 0], ms: [70, 110, 50], hit: 1}
  hurt: {frames: [6, 3], ms: [110, 50]}
  dead: {frames: [6, 7, 8], ms: 100}

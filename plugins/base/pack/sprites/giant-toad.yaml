image: giant-toad.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 2], ms: [500, 450, 400, 400]}
  walk: {frames: [3, 1], ms: [90, 50]}
  attack: {frames: [1, 4, 0], ms: [70, 120, 50], hit: 1}
  hurt: {frames: [5, 1], ms: [110, 50]}
  dead: {frames: [5, 6, 7], ms: 110}

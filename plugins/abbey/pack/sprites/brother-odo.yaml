image: brother-odo.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2, 3], ms: 320}
  walk: {frames: [1, 2], ms: [90, 50]}
  attack: {frames: [3, 4, 0], ms: [90, 110, 50], hit: 1}
  hurt: {frames: [5, 3], ms: [110, 50]}
  dead: {frames: [5, 6, 7], ms: 140}

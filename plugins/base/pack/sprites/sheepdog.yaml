image: sheepdog.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 1, 0, 3], ms: [160, 160, 160, 160, 400, 300]}
  walk: {frames: [2, 3], ms: [90, 50]}
  attack: {frames: [3, 4, 0], ms: [70, 120, 50], hit: 1}
  hurt: {frames: [5, 3], ms: [110, 50]}
  dead: {frames: [5, 6, 7], ms: [120, 180, 120]}

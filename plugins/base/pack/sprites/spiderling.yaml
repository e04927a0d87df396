image: spiderling.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 2], ms: [260, 200, 260, 110]}
  walk: {frames: [2, 3, 2, 1], ms: 35}
  attack: {frames: [4, 5, 1], ms: [90, 100, 50], hit: 1}
  hurt: {frames: [6, 1], ms: [110, 50]}
  dead: {frames: [6, 7, 8], ms: 100}

image: brood-sac.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: 700}
  throb: {frames: [2, 3], ms: 130}
  walk: {frames: [1, 0], ms: 70}
  attack: {frames: [2, 0], ms: 100}
  hurt: {frames: [1, 0], ms: [110, 50]}
  dead: {frames: [1, 4, 5], ms: [80, 140, 140]}

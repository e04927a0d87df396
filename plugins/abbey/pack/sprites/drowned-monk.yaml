image: drowned-monk.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: 520}
  walk: {frames: [2, 1], ms: [90, 50]}
  attack: {frames: [3, 4, 1], ms: [90, 110, 50], hit: 1}
  hurt: {frames: [5, 1], ms: [110, 50]}
  dead: {frames: [5, 6, 7], ms: 140}

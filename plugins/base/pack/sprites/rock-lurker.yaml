image: rock-lurker.png
frame_size: [16, 16]
animations:
  idle: {frames: [3, 4], ms: 420}
  walk: {frames: [5, 4], ms: [90, 50]}
  attack: {frames: [6, 2, 4], ms: [110, 80, 50], hit: 1}
  hurt: {frames: [7, 4], ms: [110, 50]}
  dead: {frames: [6, 7, 8], ms: 110}
  hide: {frames: [0, 1, 2, 6, 3], ms: [50, 110, 60, 110, 50]}

image: cinder-wisp.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2, 3], ms: 150}
  walk: {frames: [1, 2], ms: 70}
  attack: {frames: [4, 5, 3], ms: [90, 110, 50], hit: 1}
  hurt: {frames: [6, 3], ms: [110, 50]}
  dead: {frames: [6, 7, 8], ms: [110, 160, 110]}

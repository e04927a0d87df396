image: abbess.png
frame_size: [24, 24]
animations:
  idle: {frames: [0, 1], ms: 600}
  walk: {frames: [2, 1], ms: [90, 50]}
  attack: {frames: [3, 4, 1], ms: [90, 110, 50], hit: 1}
  hurt: {frames: [6, 1], ms: [110, 50]}
  dead: {frames: [6, 7, 8], ms: 140}
  windup: {frames: [3, 5], ms: 140}

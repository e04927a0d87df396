image: cap-healer.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: 480}
  walk: {frames: [2, 1], ms: [90, 50]}
  attack: {frames: [2, 3, 1], ms: [80, 110, 50], hit: 1}
  hurt: {frames: [6, 1], ms: [110, 50]}
  dead: {frames: [6, 7, 8], ms: 110}
  cast: {frames: [1, 4, 5, 4, 5], ms: [50, 80, 90, 70, 90], play: once, then: idle}

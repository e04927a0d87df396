image: hornet-nest.png
frame_size: [16, 16]
animations:
  idle: {frames: [2, 1, 3, 1], ms: [320, 420, 320, 420]}
  walk: {frames: [4, 0], ms: 70}
  attack: {frames: [4, 5, 1], ms: [80, 120, 50], hit: 1}
  hurt: {frames: [7, 4], ms: [110, 50]}
  dead: {frames: [7, 8, 9], ms: 110}
  cast: {frames: [4, 7, 4, 5, 6], ms: [60, 60, 60, 90, 140], play: once, then: idle}

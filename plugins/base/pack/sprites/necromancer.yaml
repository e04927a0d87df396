image: necromancer.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: 480}
  walk: {frames: [2, 1], ms: [90, 50]}
  attack: {frames: [3, 4, 1], ms: [80, 110, 50], hit: 1}
  cast: {frames: [5, 6, 5, 6, 1], ms: [110, 130, 70, 130, 60], then: idle}
  hurt: {frames: [7, 1], ms: [110, 50]}
  dead: {frames: [7, 8, 9], ms: [110, 150, 110]}

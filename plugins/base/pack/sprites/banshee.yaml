image: banshee.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2, 3], ms: 260}
  walk: {frames: [1, 2], ms: 70}
  attack: {frames: [4, 5, 3], ms: [80, 110, 50], hit: 1}
  cast: {frames: [4, 6, 7, 6, 7, 3], ms: [100, 90, 90, 90, 120, 50], then: idle}
  hurt: {frames: [8, 3], ms: [110, 50]}
  dead: {frames: [8, 9, 10], ms: [110, 180, 110]}

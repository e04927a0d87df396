image: poison-frog.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 1, 0, 2], ms: [380, 300, 380, 300, 300, 120]}
  walk: {frames: [3, 1], ms: [95, 45]}
  attack: {frames: [1, 4, 0], ms: [70, 120, 50], hit: 1}
  hurt: {frames: [5, 1], ms: [110, 50]}
  dead: {frames: [5, 6, 7], ms: 100}

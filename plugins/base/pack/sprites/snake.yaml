image: snake.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 2, 0, 2], ms: [450, 450, 250, 110, 80, 110]}
  walk: {frames: [3, 4], ms: 70}
  attack: {frames: [5, 6, 1], ms: [80, 110, 50], hit: 1}
  hurt: {frames: [7, 1], ms: [110, 50]}
  dead: {frames: [7, 4, 8], ms: 100}

image: web-spinner.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 2], ms: [480, 380, 480, 180]}
  walk: {frames: [2, 0, 2, 1], ms: 35}
  attack: {frames: [4, 3, 1], ms: [80, 120, 50], hit: 1}
  hurt: {frames: [5, 1], ms: [110, 50]}
  dead: {frames: [5, 6, 7], ms: 100}

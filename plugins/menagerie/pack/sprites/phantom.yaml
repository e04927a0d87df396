image: phantom.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: 380}
  walk: {frames: [2, 1], ms: 70}
  attack: {frames: [1, 3, 0], ms: [80, 120, 50], hit: 1}
  hurt: {frames: [4, 0], ms: [110, 50]}
  dead: {frames: [4, 5, 6], ms: [110, 150, 110]}

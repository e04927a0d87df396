image: creeping-statue.png
frame_size: [16, 16]
animations:
  idle: {frames: [0], ms: 1000}
  walk: {frames: [1, 0], ms: 70}
  attack: {frames: [1, 3, 2], ms: [90, 100, 50], hit: 1}
  hurt: {frames: [4, 0], ms: [110, 50]}
  dead: {frames: [4, 5, 6], ms: 100}
  frozen: {frames: [7], ms: 1000}

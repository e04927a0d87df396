image: acid-blob.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2], ms: 320}
  walk: {frames: [1, 2], ms: 70}
  attack: {frames: [1, 3, 0], ms: [80, 120, 50], hit: 1}
  hurt: {frames: [4, 0], ms: [110, 50]}
  dead: {frames: [4, 5], ms: [110, 150]}

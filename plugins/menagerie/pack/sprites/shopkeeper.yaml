image: shopkeeper.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 2], ms: [600, 500, 600, 700]}
  walk: {frames: [1, 0], ms: 70}
  attack: {frames: [3, 4, 0], ms: [80, 120, 50], hit: 1}
  hurt: {frames: [5, 0], ms: [110, 50]}
  dead: {frames: [5, 6, 7], ms: [110, 150, 110]}

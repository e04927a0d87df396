image: gargoyle.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: 500}
  walk: {frames: [2, 1], ms: [90, 50]}
  attack: {frames: [3, 4, 1], ms: [90, 110, 50], hit: 1}
  stone: {frames: [5, 6], ms: [1300, 300]}
  hurt: {frames: [7, 1], ms: [110, 50]}
  dead: {frames: [7, 8, 9], ms: [110, 180, 110]}

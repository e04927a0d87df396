image: cave-angler.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: [620, 380]}
  walk: {frames: [2, 4], ms: [90, 50]}
  attack: {frames: [3, 4, 0], ms: [110, 90, 50], hit: 1}
  hurt: {frames: [5, 4], ms: [110, 50]}
  dead: {frames: [5, 6, 7], ms: 110}

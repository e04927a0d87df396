image: blink-bat.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2, 1], ms: [140, 80, 140, 80]}
  walk: {frames: [0, 1, 2], ms: [50, 40, 50]}
  attack: {frames: [4, 3, 1], ms: [80, 110, 50], hit: 1}
  hurt: {frames: [5, 1], ms: [110, 50]}
  dead: {frames: [5, 6, 7], ms: 100}

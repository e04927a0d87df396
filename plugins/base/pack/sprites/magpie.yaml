image: magpie.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2, 3], ms: [150, 80, 150, 80]}
  walk: {frames: [0, 1, 2, 3], ms: 35}
  attack: {frames: [4, 5, 1], ms: [80, 110, 50], hit: 1}
  hurt: {frames: [6, 1], ms: [110, 50]}
  dead: {frames: [6, 7, 8], ms: 100}

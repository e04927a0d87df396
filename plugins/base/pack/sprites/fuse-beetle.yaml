image: fuse-beetle.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 0, 2], ms: [420, 320, 420, 140]}
  walk: {frames: [2, 0, 2, 0], ms: 35}
  attack: {frames: [1, 3, 1], ms: [80, 110, 50], hit: 1}
  hurt: {frames: [6, 1], ms: [110, 50]}
  dead: {frames: [6, 7, 8], ms: 100}
  lit: {frames: [4, 5], ms: 110, play: cycle}

image: skunk.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: 440}
  walk: {frames: [2, 1], ms: [90, 50]}
  attack: {frames: [1, 3, 0], ms: [80, 130, 50], hit: 1}
  hurt: {frames: [4, 1], ms: [110, 50]}
  dead: {frames: [4, 5, 6], ms: 110}
  windup: {frames: [7, 8], ms: 150, play: cycle}

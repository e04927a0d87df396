image: ladler.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: 480}
  walk: {frames: [2, 1], ms: [90, 50]}
  attack: {frames: [3, 5, 1], ms: [80, 130, 50], hit: 1}
  windup: {frames: [3, 4], ms: 150, play: cycle}
  hurt: {frames: [6, 1], ms: [110, 50]}
  dead: {frames: [6, 7, 8], ms: [120, 160, 120]}

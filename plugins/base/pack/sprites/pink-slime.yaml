image: pink-slime.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 7, 0, 1], ms: [200, 280, 200, 280]}
  walk: {frames: [2, 1], ms: [90, 50]}
  attack: {frames: [1, 3, 0], ms: [70, 120, 50], hit: 1}
  hurt: {frames: [4, 1], ms: [110, 50]}
  dead: {frames: [4, 5, 6], ms: 100}

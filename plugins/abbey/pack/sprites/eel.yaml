image: eel.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: 360}
  walk: {frames: [2, 1], ms: [90, 50]}
  attack: {frames: [3, 4, 1], ms: [90, 110, 50], hit: 1}
  hurt: {frames: [5, 1], ms: [110, 50]}
  dead: {frames: [5, 6], ms: 140}

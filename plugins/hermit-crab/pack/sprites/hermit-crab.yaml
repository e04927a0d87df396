image: hermit-crab.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: [460, 340]}
  walk: {frames: [2, 1, 2, 1], ms: 35}
  attack: {frames: [3, 1, 0], ms: [90, 100, 50], hit: 1}
  hurt: {frames: [4, 1], ms: [110, 50]}
  dead: {frames: [4, 7], ms: 150}
  shell: {frames: [5, 6], ms: [1400, 160]}

image: ingot-golem.png
frame_size: [16, 16]
animations:
  idle: {frames: [9, 10], ms: 480}
  walk: {frames: [11, 10], ms: [90, 50]}
  attack: {frames: [12, 13, 10], ms: [80, 130, 50], hit: 1}
  hurt: {frames: [14, 10], ms: [110, 50]}
  dead: {frames: [14, 8], ms: [160, 120]}

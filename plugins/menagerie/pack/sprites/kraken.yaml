image: kraken.png
frame_size: [24, 24]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 1], ms: 320}
  walk: {frames: [3, 1], ms: 70}
  attack: {frames: [4, 5, 1], ms: [80, 120, 50], hit: 1}
  hurt: {frames: [6, 1], ms: [110, 50]}
  dead: {frames: [6, 7, 8], ms: 110}

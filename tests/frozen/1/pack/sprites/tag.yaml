image: tag.png
frame_size: [4, 4]
faces: left
origin: [2, 4]
scale: 2.5
shadow: false
animations:
  idle: {frames: [0, 1], ms: 400, play: cycle}
  attack: {frames: [1, 2, 3], ms: [60, 140, 60], hit: 1, play: once, then: idle}
  hide: {frames: [2, 3], reverse: true}
  dead: {frames: [3], play: first}

image: lever.png
frame_size: [16, 16]
animations:
  idle: {frames: [0], ms: 1000}
  "on": {frames: [0, 1, 2], ms: 60, play: once}
  "off": {frames: [2, 1, 0], ms: 60, play: once}

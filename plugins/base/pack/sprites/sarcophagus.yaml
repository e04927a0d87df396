image: sarcophagus.png
frame_size: [16, 16]
animations:
  idle: {frames: [0], ms: 1000}
  broken: {frames: [1, 2, 3], ms: 70, play: once}

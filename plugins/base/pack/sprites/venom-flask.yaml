image: venom-flask.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2], ms: [700, 180, 180]}

image: soul-lamp.png
frame_size: [16, 20]
animations:
  idle: {frames: [0, 1], ms: 220}

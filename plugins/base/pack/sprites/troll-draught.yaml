image: troll-draught.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2], ms: [800, 180, 180]}

image: health-potion.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1, 2], ms: [900, 180, 180]}

image: snowman-charm.png
frame_size: [16, 16]
animations:
  idle: {frames: [0]}

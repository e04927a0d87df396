image: dark-lamp.png
frame_size: [16, 20]
animations:
  idle: {frames: [0]}

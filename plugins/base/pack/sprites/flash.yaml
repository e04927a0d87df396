image: flash.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3, 4, 5], ms: [30, 60, 60, 60, 50, 15], play: once}

image: tripwire.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0, 1, 2, 3], ms: [1600, 90, 90, 90]}

image: briars.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0]}
  idle-2: {frames: [1]}

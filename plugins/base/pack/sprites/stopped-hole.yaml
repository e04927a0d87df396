image: stopped-hole.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0]}

image: dot.png
frame_size: [4, 4]
animations:
  idle: {frames: [0]}
  across: {frames: [1]}
  down: {frames: [2]}
  corners: {frames: [3]}
  inside: {frames: [0]}
  inside-2: {frames: [1]}

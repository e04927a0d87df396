image: quenched.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0], ms: 1000}

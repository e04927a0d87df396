image: sluice-gate.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0], ms: 1000}
  open: {frames: [0, 1, 2], ms: [60, 220, 60], play: once}
  close: {frames: [2, 1, 0], ms: [40, 80, 60], play: once}

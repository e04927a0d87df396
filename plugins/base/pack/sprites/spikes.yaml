image: spikes.png
frame_size: [16, 16]
shadow: false
animations:
  idle: {frames: [0], ms: 1000}
  rise: {frames: [1, 2], ms: 45, play: once}
  fall: {frames: [2, 1, 0], ms: 60, play: once}

image: mirror-totem.png
frame_size: [16, 16]
animations:
  idle: {frames: [0, 1], ms: [1500, 160]}
  hurt: {frames: [3, 0], ms: [110, 50]}
  dead: {frames: [3, 4], ms: [110, 150]}
  flash: {frames: [2, 1, 2], ms: 70, play: once, then: idle}

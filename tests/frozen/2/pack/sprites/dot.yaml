image: dot.png
frame_size: [4, 4]
imported: {files: [dot.png], hash: "0123456789abcdef"}
animations:
  idle: {frames: [0]}
  bow: {frames: [1, 0]}
was: [speck]

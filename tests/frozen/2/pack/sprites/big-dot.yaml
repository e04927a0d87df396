extends: dot
scale: 2
without: [imported]
animations: {bow: {frames: [2]}}

image: slate.png
tile_size: [4, 4]
floor: [0]
face: [2]
top: [3]
imported: {files: [slate.png], hash: "0123456789abcdef"}
was: [shale]

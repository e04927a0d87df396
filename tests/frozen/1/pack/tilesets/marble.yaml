image: marble.png
tile_size: [4, 4]
floor: [0, 1]
face: [2]
top: [3]
shade: 1
rims: {north: 0, north_east: 1, east: 2, south_east: 3, south: 0, south_west: 1, west: 2, north_west: 3}
sconce: torch
sconce_light: "#ff9a4a"
light: "#ffe6c4"

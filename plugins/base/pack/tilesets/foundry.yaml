image: foundry.png
tile_size: [16, 16]
floor: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6]
face: [7, 7, 7, 7, 7, 7, 7, 7, 8, 9]
top: [10]
shade: 11
rims:
  north: 12
  east: 13
  west: 14
  north_east: 15
  north_west: 16
sconce: forge-lamp
sconce_light: "#ff8a3c"
light: "#ffe8cc"

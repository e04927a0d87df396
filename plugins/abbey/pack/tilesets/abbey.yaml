image: abbey.png
tile_size: [16, 16]
floor: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 4, 5, 6]
face: [7, 7, 7, 7, 7, 7, 8, 8, 9, 9, 10]
top: [11]
shade: 12
rims:
  north: 13
  east: 14
  west: 15
  north_east: 16
  north_west: 17
sconce: torch
sconce_light: "#ffc878"
light: "#eefff6"

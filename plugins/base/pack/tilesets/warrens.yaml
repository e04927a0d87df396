image: warrens.png
tile_size: [16, 16]
floor: [0, 0, 0, 0, 0, 0, 7, 7, 7, 7, 7, 7, 1, 1, 2, 3, 4, 5, 6]
face: [8, 8, 8, 9, 10, 11]
top: [12]
shade: 13
rims:
  north: 14
  east: 15
  west: 16
  north_east: 17
  north_west: 18
sconce: mushrooms
sconce_light: "#6fe3e0"
light: "#fff6e4"

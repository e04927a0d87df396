name: The Counting House
depths: [1, 6]
regions: [cellars, foundry]
weight: 7
layout:
  - "#######"
  - "#BtItB#"
  - "+.....+"
  - "#m._.$#"
  - "#######"
legend:
  I: gilded-miser
  B: bookshelf
  m: fuse-beetle
  t: table
  "_": {terrain: carpet}
  "$": {id: coins, amount: [8, 14]}

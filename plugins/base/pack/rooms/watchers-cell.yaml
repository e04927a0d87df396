name: The Watcher's Cell
depths: [2, 5]
regions: [cellars, warrens, foundry]
weight: 7
layout:
  - "###+###"
  - "#c...m#"
  - "#..I..+"
  - "#'...c#"
  - "#######"
legend:
  I: watching-idol
  c: crystal
  m: goblin-archer
  "'": {terrain: fungus}

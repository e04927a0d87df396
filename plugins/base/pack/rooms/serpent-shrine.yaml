name: The Serpent Shrine
depths: [3, 6]
regions: [cellars, warrens]
weight: 7
layout:
  - "#######"
  - "#;;I;;#"
  - "+,,,,,+"
  - "#;m,,;#"
  - "#######"
legend:
  I: fanged-idol
  m: [snake, {terrain: tall-grass}]
  ";": {terrain: tall-grass}
  ",": {terrain: grass}

# Play it with `--room demo`. Give it `depths: [1, 3]` to have it turn up in generated levels.
layout:
  - "#####+#####"
  - "#.........#"
  - "#..#...#..#"
  - "#@...g...>#"
  - "#..#...#..#"
  - "#s.......p#"
  - "###########"
legend:
  g: grudge
  s: sword
  p: health-potion

name: The Guard Post
depths: [2, 3]
weight: 10
layout:
  - "######+######"
  - "#f.........f#"
  - "#.s.........#"
  - "#...##d##...#"
  - "+...#g.p#...+"
  - "#...#####...#"
  - "#...........#"
  - "#f.........f#"
  - "######+######"
legend:
  d: door
  f: brazier
  g: grenade
  p: health-potion
  s:
    id: snake
    with:
      strategy: {id: patrol, route: [[10, 2], [10, 6], [2, 6], [2, 2]]}

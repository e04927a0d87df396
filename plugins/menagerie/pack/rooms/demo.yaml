name: The Menagerie
layout:
  - "###############################"
  - "#..K..#.....#.....#.....#.....#"
  - "#.1.2.#..T..#..a..#..P..#..m..#"
  - "#.....#.....#.....#.....#.....#"
  - "#.....###D#####D#####D#####D###"
  - "#.............................#"
  - "#@$$.s.r.w.f.c.x.e.i.b.h.g.l.>#"
  - "#.............................#"
  - "##########D#######D#######D####"
  - "      #.......#.......#.......#"
  - "      #.W...H.#...V...#...N...#"
  - "      #.......#.......#.......#"
  - "      #########################"
legend:
  K: shopkeeper
  "1": [{id: menagerie:stall, price: 15}, health-potion]
  "2": [{id: menagerie:stall, price: 60}, ring-of-revival]
  $: coins
  s: sword
  r: ring-of-revival
  w: wand-of-polymorph
  f: frost-scroll
  c: scroll-of-confusion
  x: scroll-of-mapping
  e: scroll-of-enchanting
  i: second-sight
  D: door
  T: mirror-totem
  a: acid-blob
  P: phantom
  m: dizzy-moth
  W: long-worm
  V: vampire
  N: black-knight
  H: hydra
  b: boomerang
  h: hourglass
  g: ring-of-reaping
  l: levitation-potion

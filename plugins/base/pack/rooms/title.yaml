# Without `depths`, so it is only ever behind the title screen.
name: The First Stair
layout:
  - "###############"
  - "#bb.f..>..f.cS#"
  - "#b.p.........h#"
  - "#.s....@...t..#"
  - "#..o......m...#"
  - "###############"
legend:
  b: barrel
  c: chest
  f: brazier
  h: murder-hornet
  m: poison-frog
  o: snake
  p: pink-slime
  s: spider
  S: statue
  t: giant-toad

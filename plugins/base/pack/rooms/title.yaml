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
  h: {id: murder-hornet, with: {facing: west}}
  m: {id: poison-frog, with: {facing: west}}
  o: snake
  p: pink-slime
  s: spider
  S: statue
  t: {id: giant-toad, with: {facing: west}}

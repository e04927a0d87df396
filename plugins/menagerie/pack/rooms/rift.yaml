name: The Rift
# No boss is at these depths, so a jump skips none.
depths: [4, 5]
weight: 6
layout:
  - "#####+#####"
  - "#p........#"
  - "#..cccc...#"
  - "+..cc$cc..+"
  - "#...cccc..#"
  - "#........g#"
  - "#####+#####"
legend:
  c: pit
  g: gust-scroll
  p: levitation-potion
  $: heart

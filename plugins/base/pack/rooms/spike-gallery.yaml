# Each row rises a turn after the last, so a walker who starts behind the wave stays behind it.
name: The Spike Gallery
depths: [1, 3]
weight: 10
layout:
  - "#+#######"
  - "#..123?l#"
  - "#.a123.m#"
  - "#..123$.#"
  - "#+#######"
legend:
  a: {id: announcer, text: "The spikes keep a rhythm. Space waits a turn.", area: [[1, 1], [7, 3]]}
  "1": {id: spikes, phase: 2}
  "2": {id: spikes, phase: 1}
  "3": {id: spikes, phase: 0}
  "?": {one_of: [caltrop-bag, gust-scroll]}
  m: {one_of: [spider, hedgehog]}
  l: lever
  "$": {id: coins, amount: [8, 14]}

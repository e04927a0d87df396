name: The Spike Gallery
depths: [1, 3]
weight: 10
layout:
  - "###+#########"
  - "#....#12345.#"
  - "#..a..12345f#"
  - "#....#12345l#"
  - "###+#########"
legend:
  a: {id: announcer, text: The spikes keep a rhythm. Space waits a turn., area: [[1, 1], [4, 3]]}
  # Each row rises a turn after the last, so a walker who starts behind the wave stays behind it.
  "1": {id: spikes, phase: 4}
  "2": {id: spikes, phase: 3}
  "3": {id: spikes, phase: 2}
  "4": {id: spikes, phase: 1}
  "5": {id: spikes, phase: 0}
  f: feather
  l: lever

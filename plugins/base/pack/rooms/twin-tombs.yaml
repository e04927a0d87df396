name: The Twin Tombs
depths: [7, 9]
weight: 9
layout:
  - "###########"
  - "#f.T...T.f#"
  - "#....?....#"
  - "#..S...M..#"
  - "#....a....#"
  - "#####+#####"
legend:
  f: brazier
  T: sarcophagus
  S: {id: sun-twin, brings: [], with: {strategy: hangout}}
  M: {id: moon-twin, with: {strategy: {id: hangout, range: 4, roam: 1}}}
  a: {id: announcer, text: "They were buried together, and will not be parted.", area: [[1, 3], [9, 4]]}
  "?": {one_of: [heart, gauntlet, feather]}

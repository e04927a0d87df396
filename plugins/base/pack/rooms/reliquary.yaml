name: The Reliquary
depths: [7, 9]
weight: 8
layout:
  - "###########"
  - "#!#.....#?#"
  - "#D#..w..#D#"
  - "#.........#"
  - "#...k.s...#"
  - "#####+#####"
legend:
  D: locked-door
  k: key
  w: {id: wraith, with: {strategy: {id: hangout, range: 3, roam: 1}}}
  s: {id: sign, text: One key. Two doors.}
  "!": {one_of: [heart, gauntlet, feather]}
  "?": {one_of: [leech-blade, plate-armour, hammer]}

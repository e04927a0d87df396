name: The Three Gates
depths: [7, 9]
weight: 8
layout:
  - " ####### "
  - " #1#2#3# "
  - "##A#B#C##"
  - "+.......+"
  - "##x.ysz##"
  - " ####### "
legend:
  s:
    id: sign
    text: &terms "Each lever raises the gate across from it, and lets out what guards that prize."
    area: [[1, 1], [7, 4]]
    with: {description: *terms}
  A: {id: gate, signal: first}
  B: {id: gate, signal: second}
  C: {id: gate, signal: third}
  x: {id: lever, signal: first}
  "y": {id: lever, signal: second}
  z: {id: lever, signal: third}
  "1": [{id: shield-skeleton, with: {awareness: asleep}}, {id: coins, amount: [16, 24]}]
  "2": [{id: wraith, with: {awareness: asleep}}, {one_of: [plate-armour, leech-blade]}]
  "3": [{id: cinder-wisp, with: {awareness: asleep}}, storm-scroll]

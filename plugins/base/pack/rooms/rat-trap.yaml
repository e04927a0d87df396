name: The Rat Trap
depths: [1, 3]
weight: 9
layout:
  - "#########"
  - "#rc.?.cr#"
  - "###...###"
  - "  +.a.+  "
  - "  #####  "
legend:
  r: {id: rat, brings: [], with: {awareness: asleep}}
  c: cage
  a: {id: announcer, text: "A gift, left on a plate between two cages. How kind.", area: [[1, 1], [7, 3]]}
  "?": [plate, {one_of: [health-potion, health-potion, rage-potion, haste-potion]}]
triggers:
  - when: signal_on
    signal: plate
    do: {set_awareness: hunting, who: foes}

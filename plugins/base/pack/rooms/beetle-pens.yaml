name: The Beetle Pens
depths: [2, 5]
regions: [cellars, warrens, foundry]
weight: 8
layout:
  - " ####### "
  - " #e#?#e# "
  - "##c#c#c##"
  - "+.......+"
  - "#...ls..#"
  - "#########"
legend:
  e: {id: fuse-beetle, with: {awareness: asleep}}
  c: gate
  s:
    id: sign
    text: &terms "One lever, three gates. The beetles come out too."
    area: [[1, 1], [7, 4]]
    with: {description: *terms}
  "?": [{id: coins, amount: [16, 24]}, {one_of: [grenade, fire-flask, flash-bomb, caltrop-bag]}]
  l: lever
triggers:
  - when: signal_on
    signal: lever
    do: {set_awareness: hunting, who: foes, only: fuse-beetle}

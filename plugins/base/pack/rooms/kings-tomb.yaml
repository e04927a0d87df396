name: The Steward's Tomb
depths: [7, 9]
weight: 9
layout:
  - "#########"
  - "###f.f###"
  - "#sc.?.cs#"
  - "###...###"
  - "  +.a.+  "
  - "  #####  "
legend:
  s: {one_of: [{id: shield-skeleton, with: {awareness: asleep}}, {id: wraith, with: {awareness: asleep}}]}
  c: cage
  a:
    id: sign
    text: &terms "Take the steward's gold, and both cages open."
    area: [[1, 1], [7, 4]]
    with: {description: *terms}
  "?": {id: altar, gifts: [{id: coins, amount: [25, 35]}], signal: plate}
  f: brazier
triggers:
  - when: signal_on
    signal: plate
    do: {set_awareness: hunting, who: foes}

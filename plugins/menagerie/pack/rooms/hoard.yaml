name: The Mirrored Hoard
depths: [2, 8]
weight: 8
layout:
  - "#########"
  - "#...o..$#"
  - "+...a.T$#"
  - "#...o..$#"
  - "#########"
legend:
  T: mirror-totem
  a: {id: acid-blob, with: {strategy: {id: hangout, range: 3}}}
  o: bones
  $: {one_of: [{thing: coins, weight: 3}, {weight: 1}]}

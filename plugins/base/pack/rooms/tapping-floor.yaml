# The lever fills the gutter between her and the foes, and is best pulled as one of them crosses.
name: The Tapping Floor
depths: [4, 6]
regions: [foundry]
weight: 10
layout:
  - "#########"
  - "#l.o..Kc#"
  - "+..o.I..+"
  - "#s.o..$i#"
  - "#########"
legend:
  o: {terrain: obsidian}
  K: stoker
  c: great-cog
  I: bellows-imp
  "$": {id: coins, amount: [10, 15]}
  i: ingot-stack
  l: {id: timed-lever, signal: tap}
  s: {id: sign, text: "The lever taps the furnace, and fills the black gutter with slag for 8 to 10."}
triggers:
  - when: signal_on
    signal: tap
    do:
      - {say: Slag floods the gutter!}
      - {damage: [8, 10], area: [[3, 1], [3, 3]], damage_kind: fire}
      - {spawn: slag, area: [[3, 1], [3, 3]]}

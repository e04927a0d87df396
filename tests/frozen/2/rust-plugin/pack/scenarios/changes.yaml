extends: stage
inventory: [{id: rite, steps: "kill plain, revive 7, rename Ream, describe Changed, sprite key, clone Copy, set-health 10, transform folio, swap, another"}]
things: [{id: dummy, at: [3, 1]}, {id: quarto, at: [5, 1], with: {health: 33}}]
moves: ability:1:3,1*9 reload ability:1:5,1
expect:
  hero: {at: [3, 1]}
  things:
    - {kind: dummy, name: Copy, at: [3, 2], health: 7}
    - {kind: folio, at: [1, 1], health: 20, max_health: 40}
    - {kind: quarto, at: [5, 2], health: 33}

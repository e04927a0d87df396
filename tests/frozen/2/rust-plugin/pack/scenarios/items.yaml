extends: stage
inventory: [{id: rite, steps: "recharge 3 ear, item ear, equip 1 collar, item collar, cool 9 collar, item collar, item rite, creature"}]
things: [{id: ear, range: 0, at: [2, 1]}, {id: collar, at: [3, 1]}]
moves: e*2 ability:1:3,1*8 drop:1
expect:
  things: [{kind: collar, carried: true, equipped: true}]
  events:
    - {text: "Ear: taken by Clerk."}
    - {text: "Ear: recharged by 3."}
    - {text: "Rite: Ear has slot none, cooldown 0, charges Some(3)."}
    - {text: "Rite: Collar has slot neck, cooldown 0, charges None."}
    - {text: "Rite: Collar has slot neck, cooldown 9, charges None."}
    - {text: "Rite: Collar is key false, ability false."}
    - {text: "Rite: Rite is key false, ability true."}
    - {text: "Rite: wears Collar."}
    - {text: "Rite: abilities Rite."}
    - {text: "Ear: dropped by Clerk."}

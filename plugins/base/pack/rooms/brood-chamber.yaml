name: The Brood Chamber
layout:
  - "  #########  "
  - " ##w##>##w## "
  - "##3,.#D#.,4##"
  - "#,,...B...,,#"
  - "#,.........,#"
  - "#,..c...c..,#"
  - "#,1.......2,#"
  - "#,,.......,,#"
  - "##5,..o..,,##"
  - " #####d##### "
  - "     #+#     "
legend:
  D: great-door
  d: lair-door
  B: brood-mother
  ",": &bed {terrain: fungus}
  "1": [brood-sac, *bed]
  "2": [{id: brood-sac, with: {variables: {hatches: 10}}}, *bed]
  "3": [{id: brood-sac, with: {variables: {hatches: 15}}}, *bed]
  "4": [{id: brood-sac, with: {variables: {hatches: 20}}}, *bed]
  "5": [{id: brood-sac, with: {variables: {hatches: 25}}}, *bed]
  w: web
  c: crystal
  o: bones

description: He forbids his own transforming.
layout:
  - "######"
  - "#@..K#"
  - "######"
legend:
  K: shopkeeper
inventory: [wand-of-polymorph]
moves: use:1:4,1
expect:
  things: [{kind: shopkeeper}]
  events: [{text: None of that}]

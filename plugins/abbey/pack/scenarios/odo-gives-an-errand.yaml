description: Accepting starts the quest and earns the boathook, and he does not ask twice.
layout:
  - "####"
  - "#@O#"
  - "####"
legend: {O: brother-odo}
moves: e choose:1 choose:1 e
expect:
  variables: {errand: 1}
  hero: {inventory: [boathook]}
  prompt:
    options: ["Why does it never stop raining?", "Have you anything for wounds?", "Rest well, Brother."]
    shut: ["Have you anything for wounds?"]

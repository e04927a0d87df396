layout:
  - "#####"
  - "#@.c#"
  - "#####"
legend: {c: cuckoo}
moves: wait*7
expect:
  events: [{type: say, text: "Cuckoo calls on its turn 6.", count: 1}, {type: say, count: 2}]

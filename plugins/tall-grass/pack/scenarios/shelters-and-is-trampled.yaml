description: She is sheltered in the second tuft, and has flattened the first.
layout:
  - "######"
  - "#@gg.#"
  - "######"
legend: {g: tall-grass}
moves: e*2
expect:
  hero: {at: [3, 1], statuses: [sheltered]}
  events: [{type: animate, actor: tall-grass, count: 1}]

description: She stands in her own flask.
hero: {id: princess, with: {health: 30}}
inventory: [ember-cloak, fire-flask]
layout:
  - "####"
  - "#@.#"
  - "####"
moves: use:2:1,1 wait
expect:
  hero: {health: 30, statuses: []}
  terrain: [{kind: fire, count: 2}]

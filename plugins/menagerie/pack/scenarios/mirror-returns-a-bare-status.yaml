description: A bolt with no damage comes back too.
layout:
  - "#######"
  - "#@...T#"
  - "#######"
legend:
  T: mirror-totem
inventory: [scroll-of-confusion]
moves: use:1
expect:
  hero: {statuses: [confused]}
  things:
    - {kind: mirror-totem, statuses: []}

description: Told to take off and drop six charms, she parts only with the one that is not cursed.
seeds: [1, 2, 3, 4]
hero: {id: princess, with: {health: 30, strength: 1, speed: 0, inventory: [], abilities: []}}
inventory: [cursed-fang, cursed-eye, cursed-heart, cursed-coin, cursed-bell, ember-charm]
layout:
  - "####"
  - "#@x#"
  - "####"
legend:
  x:
    id: bones
    with:
      triggers:
        - when: entered
          do:
            - {unequip: cursed-fang}
            - {drop: cursed-fang}
            - {unequip: cursed-eye}
            - {drop: cursed-eye}
            - {unequip: cursed-heart}
            - {drop: cursed-heart}
            - {unequip: cursed-coin}
            - {drop: cursed-coin}
            - {unequip: cursed-bell}
            - {drop: cursed-bell}
            - {unequip: ember-charm}
            - {drop: ember-charm}
moves: e
expect:
  things:
    - {kind: cursed-fang, carried: true, equipped: true}
    - {kind: cursed-eye, carried: true, equipped: true}
    - {kind: cursed-heart, carried: true, equipped: true}
    - {kind: cursed-coin, carried: true, equipped: true}
    - {kind: cursed-bell, carried: true, equipped: true}
  events: [{type: drop, count: 1}]

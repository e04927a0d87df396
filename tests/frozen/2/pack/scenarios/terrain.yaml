extends: stage
layout:
  - "##########"
  - "#@n=h....#"
  - "##########"
  - "#d__o.#g.#"
  - "##########"
legend:
  n: {terrain: nettles, damage: 4, kind: burr, status: duller, lasts: 20, once: true, airborne: false, opaque: false, with: {name: Burrs}}
  "=": [{terrain: well}, {terrain: plank}]
  h: {terrain: tall-hedge}
  d: doll
  _: rime
  o: {terrain: well}
  g: {terrain: glare}
inventory:
  - id: knack
    with:
      triggers:
        - when: used
          do:
            - {push: 1, at: [1, 3], direction: east}
moves: e*3 ability:1 wait*2
expect:
  hero: {at: [3, 1], health: 46}
  things: [{kind: doll, count: 0}, {kind: bead, count: 2}]
  terrain: [{kind: nettles, count: 0}, {kind: glare, count: 0}, {kind: plank, at: [3, 1]}]
  events:
    - {type: fall, terrain: well, actor: doll}
    - {type: status, count: [1, 2]}

extends: stage
description: In each line, the first test holds and the second does not.
variables: {tithe: 4}
things:
  - {id: doll, at: [4, 1]}
  - {terrain: rime, at: [4, 1]}
inventory:
  - ring
  - id: knack
    with:
      triggers:
        - when: used
          range: 6
          if: {variable: {step: 0}}
          do:
            - {set_health: 20}
            - {give: bead, count: 2}
            - {afflict: dull, who: hero}
            - {signal_flip: bell}
            - {signal_off: gong}
            - {add: {step: 1}}
        - when: used
          range: 6
          if: {variable: {step: 1}}
          do:
            - {if: [{health_below: 50}, {not: {health_below: 20}}], announce: "Test health_below."}
            - {if: [{health_above: 20}, {not: {health_above: 50}}], announce: "Test health_above."}
            - {if: [{has: bead, count: 2}, {not: {has: bead, count: 3}}], announce: "Test has."}
            - {if: [{wears: ring}, {not: {wears: cloak}}], announce: "Test wears."}
            - {if: [{status: dull}, {not: {status: gilded}}], announce: "Test status."}
            - {if: [{variable: {beads: [9, 11]}, who: hero}, {not: {variable: {beads: 3}}}], announce: "Test variable."}
            - {if: [{at_least: {tithe: 4}}, {not: {at_least: {tithe: 5}}}], announce: "Test at_least."}
            - {if: [{below: {tithe: 5}}, {not: {below: {tithe: 4}}}], announce: "Test below."}
            - {if: [{signal_on: bell}, {not: {signal_on: gong}}], announce: "Test signal_on."}
            - {if: [{signal_off: gong}, {not: {signal_off: bell}}], announce: "Test signal_off."}
            - {if: [{depth: [1, 2]}, {not: {depth: 3}}], announce: "Test depth."}
            - {if: [{chance: 100}, {not: {chance: 0}}], announce: "Test chance."}
            - {if: [{is: doll}, {not: {is: newt}}], announce: "Test is."}
            - {if: [{is_hero: false}, {not: {is_hero: true}}], announce: "Test is_hero."}
            - {if: [{tag: toy, who: target}, {not: {tag: damp}}], announce: "Test tag."}
            - {if: [{side: hero}, {not: {side: wild}}], announce: "Test side."}
            - {if: [{awareness: hunting, at: [4, 1]}, {not: {awareness: wandering, at: [4, 1]}}], announce: "Test awareness."}
            - {if: [{terrain: rime, who: other}, {not: {terrain: pond, who: other}}], announce: "Test terrain."}
            - {if: [{within: 3, who: other}, {not: {within: 2, who: other}}], announce: "Test within."}
            - {if: [{inside: [[1, 1], [2, 2]]}, {not: {inside: [[3, 1], [7, 3]]}}], announce: "Test inside."}
            - {if: [{in_sight: true, who: other}, {not: {in_sight: false, who: other}}], announce: "Test in_sight."}
            - {if: [{exists: things, only: doll, near: hero, range: 3, count: 1}, {not: {exists: creatures, area: [[5, 1], [7, 3]]}}], announce: "Test exists."}
            - {if: [{all: [{depth: 1}, {side: hero}]}, {not: {all: [{depth: 1}, {side: neutral}]}}], announce: "Test all."}
            - {if: [{any: [{depth: 2}, {side: hero}]}, {not: {any: [{depth: 2}, {side: dungeon}]}}], announce: "Test any."}
            - {add: {step: 1}}
moves: ability:1:4,1*2
expect:
  events:
    - {text: "Test health_below."}
    - {text: "Test health_above."}
    - {text: "Test has."}
    - {text: "Test wears."}
    - {text: "Test status."}
    - {text: "Test variable."}
    - {text: "Test at_least."}
    - {text: "Test below."}
    - {text: "Test signal_on."}
    - {text: "Test signal_off."}
    - {text: "Test depth."}
    - {text: "Test chance."}
    - {text: "Test is."}
    - {text: "Test is_hero."}
    - {text: "Test tag."}
    - {text: "Test side."}
    - {text: "Test awareness."}
    - {text: "Test terrain."}
    - {text: "Test within."}
    - {text: "Test inside."}
    - {text: "Test in_sight."}
    - {text: "Test exists."}
    - {text: "Test all."}
    - {text: "Test any."}

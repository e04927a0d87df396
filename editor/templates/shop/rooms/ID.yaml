name: NAME
depths: [2, 5]
weight: 4
layout:
  - "#########"
  - "#.1.2.3.#"
  - "+...@...+"
  - "#b..M..b#"
  - "#########"
legend:
  # A stall sells one item from its list, for `markup` percent of that item's value.
  "1": {id: base:stall, sells: [base:health-potion], markup: 100}
  "2": {id: base:stall, sells: [base:fire-scroll, base:frost-scroll], markup: 80}
  "3": {id: base:stall, sells: [base:spear, base:rapier], markup: 120}
  M:
    id: base:merchant
    with:
      triggers:
        - when: touched
          do: {say: '"Welcome to NAME! Walk into a stall to see its price."'}
  b: base:barrel

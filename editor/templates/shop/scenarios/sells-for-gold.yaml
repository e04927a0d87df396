description: The merchant greets her, and each stall sells at its own price.
hero: {id: base:princess, with: {variables: {gold: 110}}}
inventory: []
# A scenario cannot place a room, so the layout and the legend are copies of the room's.
layout:
  - "#########"
  - "#.1.2.3.#"
  - "+...@...+"
  - "#b..M..b#"
  - "#########"
legend:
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
moves: s w*2 n choose:1 e*2 n choose:1 e*2 n choose:1
expect:
  hero: {variables: {gold: 6}}
  events: [{text: Welcome to, count: 1}, {type: take, count: 3}]

name: The Three Gates
depths: [7, 9]
weight: 8
layout:
  - "#############"
  - "#?.c.b.a....#"
  - "########....#"
  - "#1.^^^^..2..+"
  - "########.^^.#"
  - "       #.3..#"
  - "       ######"
legend:
  a: {id: gate, signal: first}
  b: {id: gate, signal: second}
  c: {id: gate, signal: third}
  "^": {id: spikes, signal: second, down: 0}
  "1": {id: lever, signal: first}
  "2": {id: lever, signal: second}
  "3": {id: lever, signal: third}
  "?": {one_of: [heart, plate-armour, storm-scroll]}

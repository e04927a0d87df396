name: The Twin Tombs
depths: [7, 9]
weight: 9
layout:
  - "#########"
  - "#f.T?T.f#"
  - "#.1...2.#"
  - "+...a...+"
  - "##.....##"
  - "#########"
legend:
  T: sarcophagus
  "1": {id: sun-twin, brings: [], with: {strategy: hangout}}
  "2": {id: moon-twin, with: {strategy: {id: hangout, range: 4, roam: 1}}}
  a: {id: announcer, text: "They were buried together, and will not be parted.", area: [[1, 1], [7, 4]]}
  "?": {id: coins, amount: [16, 24]}
  f: brazier

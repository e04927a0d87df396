name: Soul Lamp
description: Heals the Hollow King by 1 every other turn, and lets out a wraith when he has lost a third of his health. Touch it to put it out.
light: {radius: 3, colour: "#8fb4ff"}
behaviours: [{id: decor, solid: true}]
reacts: [{to: [cold, water, blast], becomes: dark-lamp}]
triggers:
  - when: touched
    do: {transform: dark-lamp}
  - when: turn
    if: [{within: 16, who: hero}, {health_below: 66, who: monsters, only: hollow-king, range: 20}]
    do:
      - say: A wraith pours out of the lamp!
      - {spawn: {id: wraith, with: {awareness: hunting}}, range: 2}
      - transform: dark-lamp
  - {name: feeds, when: turn, every: 2, do: {heal: 1, who: monsters, only: hollow-king, range: 20}}

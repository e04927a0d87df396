name: Silver Clapper
description: The tongue of a small bell, a little digested. It takes no slot.
tags: [metal]
carry: pouch
light: {radius: 1, colour: "#f4f0e6"}
triggers:
  - when: taken
    if: {is_hero: true}
    do: [{set: {errand: 2}}]

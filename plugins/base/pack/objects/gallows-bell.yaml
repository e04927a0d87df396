name: Gallows Bell
description: Walk into it to hear its terms. It strikes one bargain, and you may refuse.
light: {radius: 2, colour: "#8fe3f0"}
behaviours: [{id: decor, solid: true}]
variables: {struck: 0}
triggers:
  - when: touched
    if: {variable: {struck: 0}}
    otherwise: {say: Its one bargain is struck.}
    do:
      - ask:
          text: "The bell would come away in your hand. It has never kept quiet for anyone."
          options:
            - {label: Refuse}
            - label: "Take the Cursed Bell: its toll brings foes from 20 steps"
              description: "Every fourth blow tolls it, and stuns the foes within two steps for 2 turns, but it is heard for 20 steps, and brings others. It cannot be dropped or taken off."
              if: {not: {has: cursed-bell}}
              shut: You have one already.
              do:
                - {give: cursed-bell}
                - &spend {set: {struck: 1}, pose: spent, describe: Its one bargain is struck.}

name: Blood Font
description: Walk into it to hear its terms. It strikes one bargain, and you may refuse.
light: {radius: 2, colour: "#d43d51"}
behaviours: [{id: decor, solid: true}]
variables: {struck: 0}
triggers:
  - when: touched
    if: {variable: {struck: 0}}
    otherwise: {say: Its one bargain is struck.}
    do:
      - ask:
          text: "Something beats at the bottom of the font."
          options:
            - {label: Refuse}
            - label: "Take the Cursed Heart: lose 8 maximum health, and more later"
              description: "Once on each depth, what would kill you leaves you with 12 health. It takes 8 from your greatest health at once, and 4 more each time. It cannot be dropped or taken off."
              if: {not: {has: cursed-heart}}
              shut: You have one already.
              do:
                - {give: cursed-heart}
                - &spend {set: {struck: 1}, pose: spent, describe: Its one bargain is struck.}
            - label: "Give 4 maximum health to be healed in full"
              do:
                - {change_stats: {health: -4}, who: hero}
                - {heal: 999, who: hero}
                - *spend

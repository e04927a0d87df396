name: Watching Idol
description: Walk into it to hear its terms. It strikes one bargain, and you may refuse.
light: {radius: 2, colour: "#bd97f2"}
behaviours: [{id: decor, solid: true}]
variables: {struck: 0}
triggers:
  - when: touched
    if: {variable: {struck: 0}}
    otherwise: {say: Its one bargain is struck.}
    do:
      - ask:
          text: "The eye turns to you. It will lend you its sight, for a price."
          options:
            - {label: Refuse}
            - label: "Take the Cursed Eye: foes within four steps always find you"
              description: "Your blows do half as much again to an unhurt foe, but every foe within four steps wakes and hunts you, even through walls. It cannot be dropped or taken off."
              if: {not: {has: cursed-eye}}
              shut: You have one already.
              do:
                - {give: cursed-eye}
                - &spend {set: {struck: 1}, pose: spent, describe: Its one bargain is struck.}
            - label: "Give 6 health to map this depth and name all that you carry"
              if: {health_above: 50, who: hero}
              shut: You need more than half of your health.
              do:
                - {damage: 6, who: hero, damage_kind: bargain}
                - {reveal_tiles: 64}
                - {identify: hero}
                - *spend

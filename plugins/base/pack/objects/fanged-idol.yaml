name: Fanged Idol
description: Walk into it to hear its terms. It strikes one bargain, and you may refuse.
light: {radius: 2, colour: "#a4e05c"}
behaviours: [{id: decor, solid: true}]
variables: {struck: 0}
triggers:
  - when: touched
    if: {variable: {struck: 0}}
    otherwise: {say: Its one bargain is struck.}
    do:
      - ask:
          text: "The jaws open, and offer you one of two fangs."
          options:
            - {label: Refuse}
            - label: "Take the Cursed Fang: other healing is halved"
              description: "Each blow that kills heals you by 2, but all other healing is halved. It cannot be dropped or taken off."
              if: {not: {has: cursed-fang}}
              shut: You have one already.
              do:
                - {give: cursed-fang}
                - &spend {set: {struck: 1}, pose: spent, describe: Its one bargain is struck.}
            - label: "Give 5 maximum health for the Fang Charm"
              description: "Half of your blows poison."
              if: {not: {has: fang-charm}}
              shut: You have one already.
              do:
                - {change_stats: {health: -5}, who: hero}
                - {give: fang-charm}
                - *spend

name: Blood Scales
description: Walk into them to hear their terms. They strike one bargain, and you may refuse.
light: {radius: 2, colour: "#ffd45e"}
behaviours: [{id: decor, solid: true}]
variables: {struck: 0}
triggers:
  - when: touched
    if: {variable: {struck: 0}}
    otherwise: {say: Their one bargain is struck.}
    do:
      - ask:
          text: "One pan is for blood, and one for gold. They will weigh once. You have {gold} gold."
          options:
            - {label: Refuse}
            - label: "Give 8 health for 20 gold"
              if: {health_above: 50, who: hero}
              shut: You need more than half of your health.
              do:
                - {damage: 8, who: hero, damage_kind: bargain}
                - {add: {gold: 20}}
                - &spend {set: {struck: 1}, pose: spent, describe: Their one bargain is struck.}
            - label: "Give 5 maximum health for 55 gold"
              do:
                - {change_stats: {health: -5}, who: hero}
                - {add: {gold: 55}}
                - *spend
            - label: "Buy 5 maximum health"
              price: {gold: 55}
              do:
                - {change_stats: {health: 5}, who: hero}
                - *spend

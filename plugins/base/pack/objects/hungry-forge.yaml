name: Hungry Forge
description: Walk into it to hear its terms. It strikes one bargain, and you may refuse.
light: {radius: 2, colour: "#ff9a4a"}
behaviours: [{id: decor, solid: true}]
variables: {struck: 0}
triggers:
  - when: touched
    if: {variable: {struck: 0}}
    otherwise: {say: Its one bargain is struck.}
    do:
      - ask:
          text: "The forge has had enough of coal. Feed it once, and it will pay in whetstones, each of which improves a weapon or armour by 1."
          options:
            - {label: Refuse}
            - label: "Give 10 health for a whetstone"
              if: {health_above: 50, who: hero}
              shut: You need more than half of your health.
              do:
                - {damage: 10, who: hero, damage_kind: bargain}
                - {give: whetstone}
                - &spend {set: {struck: 1}, pose: spent, describe: Its one bargain is struck.}
            - label: "Give 5 maximum health for two whetstones"
              do:
                - {change_stats: {health: -5}, who: hero}
                - {give: whetstone, count: 2}
                - *spend

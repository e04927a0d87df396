name: Gilded Miser
description: Walk into it to hear its terms. It strikes one bargain, and you may refuse.
light: {radius: 2, colour: "#ffd45e"}
behaviours: [{id: decor, solid: true}]
variables: {struck: 0}
triggers:
  - when: touched
    if: {variable: {struck: 0}}
    otherwise: {say: Its one bargain is struck.}
    do:
      - ask:
          text: "The skull grins at your {gold} gold. It knows two ways to make more of it."
          options:
            - {label: Refuse}
            - label: "Take the Cursed Coin: foes hurt more while you are rich"
              description: "Each foe that dies gives you 6 gold, but while you carry 40 or more, foes do 1 more to you, and from 100, 2 more. It cannot be dropped or taken off."
              if: {not: {has: cursed-coin}}
              shut: You have one already.
              do:
                - {give: cursed-coin}
                - &spend {set: {struck: 1}, pose: spent, describe: Its one bargain is struck.}
            - label: "Buy the Scales Charm"
              description: "Your blows do 1 more for each 30 gold that you carry, up to 4."
              if: {not: {has: scales-charm}}
              shut: You have one already.
              price: {gold: 45}
              do:
                - {give: scales-charm}
                - *spend

name: Merchant
description: A pedlar who got down here somehow. Walk into a stall to buy what lies on it, or into him for advice.
light: {radius: 3, colour: "#ffd45e"}
variables: {patter: 0}
behaviours: [{id: decor, solid: true}]
triggers:
  - when: touched
    do:
      - {if: {variable: {patter: 0}}, say: '"Walk up to what you fancy, and it is yours. For gold."'}
      - {if: {variable: {patter: 1}}, say: '"Try a strange bottle while you are well, not when you are dying."'}
      - {if: {variable: {patter: 2}}, say: '"Sharpen the blade that you mean to keep."'}
      - {if: {variable: {patter: 3}}, say: '"I have never seen the dead spend a penny."'}
      - {add: {patter: 1}}
      - {if: {at_least: {patter: 4}}, set: {patter: 0}}

extends: combs
name: the Narrows
recipe: {shape: {id: comb, spoils: 30}}

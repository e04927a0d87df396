description: She is a coin short of the potion.
extends: sells-for-gold
hero: {id: base:princess, with: {variables: {gold: 19}}}
moves: w*2 n choose:1
expect:
  hero: {inventory: [], variables: {gold: 19}}
  events: [{type: prompt, count: 1}]

was: [chat]
extends: stage
things: [{id: aunt, at: [2, 1]}]
moves: e choose:1 e choose:3 reload choose:1
expect:
  variables: {errand: 2}
  hero: {inventory: [ring], variables: {beads: 6}}
  prompt: {open: true, text: You have 6 beads., options: [A ring, A secret, More], shut: [A secret]}
  events: [{type: prompt, count: 4}, {type: answer, count: 3}, {type: variable}]

extends: stage
things:
  - {id: great-newt, at: [7, 3]}
  - {id: newt, at: [7, 1], with: {extra_triggers: [{name: more, when: arrived, do: {add: {spots: 10}}}]}}
moves: wait
expect:
  things:
    - {kind: great-newt, health: 30, awareness: asleep, variables: {spots: 4, crests: 12}, abilities: [hurrah], inventory: [bead], statuses: [dull]}
    - {kind: newt, health: 9, variables: {spots: 14}}

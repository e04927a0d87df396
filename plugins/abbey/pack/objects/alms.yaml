name: Alms
description: Five coins that never reached the poor.
sprite: coin
triggers:
  - when: entered
    do: [{add: {gold: 5}}, {say: You pick up 5 gold.}, {remove: me}]

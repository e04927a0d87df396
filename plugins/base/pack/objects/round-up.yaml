name: Round Up
description: Your friends leap to the tiles beside a spot within five steps. A foe on it is harried, and takes 2 more from their blows. Aim beside yourself to call them back.
carry: ability
cooldown: 9
triggers:
  - when: used
    range: 5
    do:
      - {show: wail}
      - {teleport: friends, near: target, range: 1}
      - {afflict: harried, who: foes, near: target}

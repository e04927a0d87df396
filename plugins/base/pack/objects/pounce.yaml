name: Pounce
description: Leaps up to three steps, over foes and chasms. Aimed at a foe, you land beside it, behind it if there is room, and strike. Hurting a foe that is unaware of you makes it ready again.
carry: ability
cooldown: 5
behaviours: [pounce]
triggers:
  - when: before_hit
    if:
      - {is_hero: false}
      - any: [{awareness: asleep, who: other}, {awareness: wandering, who: other}]
    do: {set_cooldown: 0}

name: Pounce
description: Leaps to a free tile within three steps, over foes and chasms. Hurting a foe that is unaware of you makes it ready again.
carry: ability
cooldown: 20
behaviours: [{id: blink, range: 3}]
triggers:
  - when: before_hit
    if:
      - {is_hero: false}
      - any: [{awareness: asleep, who: other}, {awareness: wandering, who: other}]
    do: {set_cooldown: 0}

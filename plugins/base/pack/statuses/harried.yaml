name: Harried
description: Takes 2 more whenever one of the hero's friends hurts it.
sprite: round-up
colour: "#ffd45e"
duration: 6
triggers:
  - when: before_hurt
    if: [{side: hero, who: other}, {is_hero: false}]
    do: {change_amount: 2}

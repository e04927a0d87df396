name: Lulled
description: Sleeps, and only noise or harm wakes it.
sprite: sign-asleep
colour: "#bd97f2"
duration: 8
pace: -1000
triggers:
  - when: spawned
    if: {tag: boss, who: me}
    do: {cure: lulled}
    otherwise: [{set_awareness: asleep}]
  - {when: hurt, do: {cure: lulled}}
  - {when: noticed, do: {cure: lulled}}

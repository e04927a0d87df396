name: Prism Charm
description: Your blows do 2 more for each of burning, poison and chill on the foe. Every third blow gives it one of those, each in turn.
tags: [charm]
notable: true
carry: pouch
equip: prism-charm
variables: {value: 70, blows: 0}
triggers:
  - when: before_hit
    if: [{kind: physical}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}]
    do:
      - {if: {status: burning, who: other}, change_amount: 2}
      - {if: {status: poison, who: other}, change_amount: 2}
      - {if: {status: chilled, who: other}, change_amount: 2}
  - when: hit
    do:
      - {add: {blows: 1}}
      - {if: {variable: {blows: 3}}, afflict: burning}
      - {if: {variable: {blows: 6}}, afflict: poison}
      - {if: {variable: {blows: 9}}, do: [{afflict: chilled}, {set: {blows: 0}}]}

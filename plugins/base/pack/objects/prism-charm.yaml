name: Prism Charm
description: Your blows do 2 more for each of burning, poison and chill on the foe. Every fourth blow gives it one of those, each in turn.
tags: [charm]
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
      - {if: {variable: {blows: 4}}, afflict: burning}
      - {if: {variable: {blows: 8}}, afflict: poison}
      - {if: {variable: {blows: 12}}, do: [{afflict: chilled}, {set: {blows: 0}}]}

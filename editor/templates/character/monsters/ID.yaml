name: NAME
description: A wounded traveller. Walk up to talk.
advice: A kindness may be repaid.
sprite: base:merchant
tags: [humanoid]
health: 20
# Walking into a foe strikes it. Walking into anyone else sets off `touched`.
side: neutral
triggers:
  - when: touched
    # The variable remembers the favour: 0 at first, 1 once promised, 2 once done.
    if: {below: {ID-favour: 2}}
    do:
      - ask:
          name: greeting
          text: A friendly face, at last! I am NAME.
          options:
            - label: What is this place?
              do:
                - ask:
                    text: The way down. Many take it, and I have met nobody coming back.
                    options:
                      - {label: I see., do: {ask_again: greeting}}
            - label: You are hurt.
              if: {variable: {ID-favour: 0}}
              do:
                - ask:
                    text: Bring me a health potion, and my spear is yours.
                    options:
                      - {label: I will find one., do: {set: {ID-favour: 1}}}
                      - {label: Not now., do: {ask_again: greeting}}
            - label: Here is your potion.
              if: [{variable: {ID-favour: 1}}, {has: base:health-potion}]
              do:
                - take: base:health-potion
                - give: base:spear
                - set: {ID-favour: 2}
                - say: '"That is better. Take the spear, with my thanks."'
            - label: Farewell.
    otherwise:
      - say: '"I have not forgotten your kindness."'

name: Brother Odo
description: The bellringer. Drowning has not spoilt his manners. Walk into him to talk.
tags: [spirit]
health: 30
side: neutral
body: flier
immune: [physical, fire, cold, lightning, blast, poison]
light: {radius: 3, colour: "#ffd45e"}
triggers:
  - when: touched
    do:
      - ask:
          name: greeting
          text: Dry feet! I had forgotten the sound. What can I do for you?
          options:
            - label: Is this your clapper?
              if: [{has: clapper}]
              do:
                - take: clapper
                - give: handbell
                - set: {errand: 3}
                - say: '"She has her tongue back! Take her. Even the Abbess stops for a bell."'
            - label: You look as if you have lost something.
              if: [{below: {errand: 1}}]
              do:
                - ask:
                    text: My handbell has no tongue. An eel had it off me in the nave, and my arm with it. Will you get it back? The clapper, I mean.
                    options:
                      - label: I will find it.
                        do:
                          - set: {errand: 1}
                          - say: '"Take my boathook, then. Look for me in the crypt: I go by the drains."'
                          - give: boathook
                      - label: Not now.
                        do: [{ask_again: greeting}]
            - label: Why does it never stop raining?
              do:
                - ask:
                    text: There was a drought, and Mother Ysolde went down to pray for rain. She never could abide an unfinished prayer. We drowned waiting for the Amen. Only the great bell ends a service, and she kneels in front of it.
                    options:
                      - label: Then I will ring it.
                        do: [{ask_again: greeting}]
            - label: Have you anything for wounds?
              price: {gold: 15}
              do: [{give: base:health-potion}, {ask_again: greeting}]
            - label: Rest well, Brother.

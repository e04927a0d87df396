name: Aunt
sprite: big-dot
side: neutral
triggers:
  - name: talk
    when: touched
    do:
      - {if: {variable: {errand: 0}}, set: {errand: 1}}
      - ask:
          name: wares
          text: You have {beads} beads.
          options:
            - {label: A ring, description: It is brass., sprite: dot, price: {beads: 4}, do: [{give: ring}, {add: {errand: 1}}]}
            - {label: A secret, if: {has: cloak}, shut: You have no cloak.}
            - {label: Unheard of, if: {has: cloak}}
            - label: More
              do: {ask: {text: "Is that all?", options: [{label: Back, do: {ask_again: wares}}]}}
extra_triggers: {when: leaving, do: {say: Goodbye.}}

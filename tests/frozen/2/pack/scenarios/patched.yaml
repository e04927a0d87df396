extends: stage
needs: [toll]
things:
  - {id: toll:keeper, at: [3, 1]}
  - {id: fine-cloak, at: [2, 1]}
  - {id: stool, at: [4, 1], with: {triggers: {when: arrived, if: {tag: patched, who: monsters}, do: {announce: Patched.}}}}
moves: e use:1 drop:1
expect:
  things: [{kind: toll:keeper, health: 20}]
  events:
    - {text: "Patched."}
    - {text: "It is soft."}
    - {text: "It swirls."}
    - {text: "It crumples."}

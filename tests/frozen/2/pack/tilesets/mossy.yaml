extends: slate
needs: [toll]
without: [imported]
add: {floor: [1], face: [3], top: [2]}

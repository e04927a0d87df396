name: Weakened
description: Has 3 less strength.
sprite: weakened
colour: "#bd97f2"
duration: 8
strength: -3

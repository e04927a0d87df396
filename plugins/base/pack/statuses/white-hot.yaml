extends: red-hot
name: White-hot
description: Takes half damage until it cools, or until water or cold quenches it.
colour: "#ffeb9a"
lasting: false
duration: 8

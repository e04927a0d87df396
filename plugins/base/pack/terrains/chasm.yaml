name: Chasm
description: A dropped stone is never heard to land.
colour: "#0d0b16"
swallows: true
damage: [4, 8]
kind: falling
fixed: true

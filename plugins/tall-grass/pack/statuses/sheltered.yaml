name: Sheltered
description: Harder to hit, in the tall grass.
colour: "#a4e05c"
duration: 2
behaviours: [cover]

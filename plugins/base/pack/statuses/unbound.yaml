name: Unbound
description: Needs no floor.
sprite: hasted
colour: "#8fb4ff"
lasting: true
flies: true

name: Mud
description: It pulls at every step.
colour: "#6b5138"
slows: 50
swimmable: true

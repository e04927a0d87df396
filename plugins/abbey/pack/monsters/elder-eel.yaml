extends: eel
name: Elder Eel
description: "Old as the flood, and it jingles when it moves. It too bites harder in water."
health: 30
strength: 7
inventory: [clapper]
behaviours: [base:knockback]

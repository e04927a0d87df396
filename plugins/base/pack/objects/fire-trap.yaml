name: Fire Trap
description: It spouts flames when anyone walks on it. Monsters do not know that.
tags: [trap]
behaviours: [{id: plate, leaves: fire}]

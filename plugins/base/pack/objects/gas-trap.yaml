name: Gas Trap
description: It lets out poison gas when anyone walks on it. Monsters do not know that.
tags: [trap]
hint: stains
behaviours: [{id: plate, leaves: gas, radius: 0}]

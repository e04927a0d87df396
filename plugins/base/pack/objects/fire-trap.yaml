name: Fire Trap
description: It spouts flames when anyone walks on it. Monsters do not know that.
behaviours: [{id: plate, leaves: flames}]

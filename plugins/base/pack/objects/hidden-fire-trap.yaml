name: Fire Trap
description: It spouts flames when anyone walks on it. Monsters do not know that.
tags: [trap]
sprite: fire-trap
hint: scorch-marks
behaviours: [{id: plate, leaves: fire}]

name: Alarm
description: Its bell brings every monster within thirty steps.
tags: [trap]
hint: tripwire
behaviours: [{id: plate, noise: 30}]

name: Secret Door
description: It was made to pass for the wall.
tags: [door]
sprite: door
hint: cracks
behaviours: [door]

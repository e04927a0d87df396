name: Weighing Plate
description: It works a gate for as long as something lies on it. A dropped item will do.
sprite: plate
behaviours: [{id: plate, signal: plate, held: true}]

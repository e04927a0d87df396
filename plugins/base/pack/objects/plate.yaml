name: Pressure Plate
description: It works a gate nearby.
behaviours: [{id: plate, signal: plate}]

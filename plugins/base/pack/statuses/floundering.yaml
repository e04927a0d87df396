name: Floundering
description: Needs both hands to stay afloat, so no weapon counts.
sprite: floundering
colour: "#4f8fc9"
duration: 2
kind: water
speed: -3
disarms: true

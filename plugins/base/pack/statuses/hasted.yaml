name: Hasted
description: Acts twice as often.
sprite: hasted
colour: "#8fe3f0"
duration: 8
pace: 100

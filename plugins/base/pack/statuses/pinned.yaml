name: Pinned
description: Can fight, but cannot step.
sprite: pinned
colour: "#f4f0e6"
duration: 3
stacking: ignore
pins: true

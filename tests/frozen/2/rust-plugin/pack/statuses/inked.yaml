name: Inked
stacking: intensify
strength: 2
sight: 3
pins: true

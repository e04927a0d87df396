name: Confused
description: Half of all steps and blows go astray.
sprite: confused
colour: "#bd97f2"
duration: 10
behaviours: [confusion]

name: Cloak
sprite: dot
carry: slot
equip: back
depths: [2, 2]
regions: [garden]
notable: true
stealth: 40
tags: [cloth]
variables: {holes: 2}
reacts: {to: moth, gone: true}

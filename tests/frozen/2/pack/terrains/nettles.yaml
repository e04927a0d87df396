name: Nettles
damage: 3
kind: sting
status: dull
once: true
airborne: true

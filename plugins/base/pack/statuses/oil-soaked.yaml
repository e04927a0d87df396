name: Oil-soaked
description: Takes half as much again from fire. Water washes it off.
sprite: oil-soaked
colour: "#4f9088"
duration: 10
reacts: [{to: water, gone: true}]
triggers:
  - {when: before_hurt, if: {kind: fire}, do: {scale_amount: 150}}

name: Quenched
description: Cracked by the sudden cold, it takes double damage.
sprite: quenched
colour: "#8fe3f0"
duration: 5
triggers:
  - {when: before_hurt, do: {scale_amount: 200}}

name: Red-hot
description: Takes half damage, until water or cold quenches it.
sprite: red-hot
colour: "#ff7a2e"
lasting: true
reacts: [{to: [water, cold], becomes: quenched, show: scald, say: The hot iron shrieks and cracks!}]
triggers:
  - {when: before_hurt, if: {not: {kind: cold}}, do: {scale_amount: 50}}

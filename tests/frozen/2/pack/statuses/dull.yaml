name: Dull
duration: 20
was: [drab]
triggers: {when: spawned, do: {announce: It dulls.}}

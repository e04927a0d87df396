name: Hurrah
sprite: dot
carry: ability
cooldown: 9
triggers: {when: used, do: {add: {cheers: 1}}}

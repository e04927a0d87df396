name: Tonic
sprite: dot
carry: slot
unknown_as: flask-look
triggers: {when: used, do: [{heal: 3}, {remove: me}]}

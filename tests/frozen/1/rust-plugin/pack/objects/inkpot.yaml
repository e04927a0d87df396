sprite: venom-flask
carry: slot
behaviours: [inkpot]

sprite: dagger
equip: hand
behaviours: [quill]

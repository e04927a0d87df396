name: Fossil
sprite: bones
replaces: base:bones
behaviours: [decor]

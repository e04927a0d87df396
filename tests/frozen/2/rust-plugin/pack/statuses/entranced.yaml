name: Entranced
behaviours: [trance]

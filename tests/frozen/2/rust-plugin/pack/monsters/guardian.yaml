extends: dummy
name: Guardian
behaviours: [guardian]

extends: dummy
name: Teller
side: neutral
behaviours: [teller]

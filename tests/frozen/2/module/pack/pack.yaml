format: 1
id: orrery
name: Orrery
version: 1.0.0

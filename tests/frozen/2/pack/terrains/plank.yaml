name: Plank
covers: true

name: Well
swallows: true

description: A hero who cannot lose goes through the real crypt, and sees both forms.
hero: {id: princess, with: {health: 2000, strength: 20}}
layout:
  - "####"
  - "#@>#"
  - "####"
below: [bell-crypt]
moves: e explore*900
expect:
  outcome: won
  variables: {rain: 5}
  events: [{type: transform, count: 1}, {type: say, text: Amen, count: 1}]

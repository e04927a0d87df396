description: Its blows confuse her, and her own then go astray.
seeds: [1, 2, 3, 4]
layout:
  - "####"
  - "#@m#"
  - "####"
legend:
  m: {id: dizzy-moth, with: {health: 500, speed: 50}}
hero: {id: princess, with: {health: 500}}
moves: e*40
expect:
  events:
    - {text: Princess is confused}
    - {text: Princess stumbles}

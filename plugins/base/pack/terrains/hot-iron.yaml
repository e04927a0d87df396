name: Hot Iron
description: It burns for 2 on each turn, and carries lightning. Water or cold cools it for good.
colour: "#a03a2e"
light: {radius: 1, colour: "#ff7a3a"}
damage: 2
kind: fire
reacts:
  - {to: [water, cold], gone: true, leaves: steam, say: The iron hisses and cools.}
  - {to: lightning, conducts: 16, show: spark, say: Lightning runs through the iron!}

format: 1
id: relic
name: Relic
version: 1.0.0
requires: [keepsake, shell]
campaign:
  hero: curator
  levels: [study, gallery]

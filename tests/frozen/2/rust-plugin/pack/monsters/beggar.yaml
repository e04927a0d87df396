extends: dummy
name: Beggar
side: neutral
strategy: beg

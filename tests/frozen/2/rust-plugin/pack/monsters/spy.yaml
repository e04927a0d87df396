extends: dummy
name: Spy
side: neutral
strategy: eavesdrop

name: Blotted

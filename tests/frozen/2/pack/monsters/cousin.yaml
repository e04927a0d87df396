extends: heir
name: Cousin
stealth: 30
abilities: [hurrah]

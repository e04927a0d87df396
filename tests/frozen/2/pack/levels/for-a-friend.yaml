needs: [absent-friend]
replaces: absent-friend:lair

needs: [absent-friend]
replaces: absent-friend:glad

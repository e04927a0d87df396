needs: [absent-friend]

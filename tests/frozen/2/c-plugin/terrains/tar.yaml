name: Tar

name: Crust

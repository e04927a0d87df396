name: Stars

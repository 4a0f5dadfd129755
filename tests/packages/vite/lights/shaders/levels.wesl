const level = 100u;

"""Its computer players, which `levels` lists."""

"""Playing many games on every core, and counting what happened."""

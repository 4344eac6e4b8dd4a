"""What the lab can be asked. Each question yields reports as its games come in."""

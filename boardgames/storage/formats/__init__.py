"""Reading and writing kinds of file that other programs make too."""

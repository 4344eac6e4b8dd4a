"""The games' music: its scores, and the synthesiser that makes each `music.ogg` of them."""

"""The state machine, whose face is `state`. No words and no drawing."""

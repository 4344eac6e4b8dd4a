"""Turns a user's file of rules into a state machine. examples/tutorial.md is its manual."""

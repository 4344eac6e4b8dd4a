"""The state machine: `state` is its face, and each phase has a module."""

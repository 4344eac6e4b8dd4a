"""Bots that people write, each in a process of its own. See docs/teacher/writing-a-bot.md."""

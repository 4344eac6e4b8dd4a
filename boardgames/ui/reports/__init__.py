"""The lab's reports in the window."""

"""The journal holds every attempt. Statistics, high scores and the calendar are derived from it.

docs/storage.md explains the design, and journal.py is the way in.
"""

"""Every clip of the human rig. Each is a function that poses the figure at a time from 0 to 1."""

from . import chores, company, pastimes, seated, secrets, walking
from .clip import CLIPS, Clip

__all__ = ["CLIPS", "Clip", "chores", "company", "pastimes", "seated", "secrets", "walking"]

"""The handler's voice."""

"""What every screen stands on: events, effects, the context, navigation and jobs."""

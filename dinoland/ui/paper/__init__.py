"""The parts of the printed sheet, the projector view and the sheet editor."""

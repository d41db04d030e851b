"""What the app does around every view."""

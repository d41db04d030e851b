"""`lay_out`, which moves an app's tile objects as an answer says. It calls no server."""

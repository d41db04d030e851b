"""What `rummikub serve` and `rummikub gateway` put before Flask in place of a WSGI server."""

"""What the games of give and take share: a record of promises, a way of talking, and lines."""

"""What calls take, return and raise: typed views of the messages, tiles, enums and errors."""

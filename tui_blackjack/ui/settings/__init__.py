"""Tables, house rules and preferences."""

"""What each thing that a person does changes. Each is one function in one transaction."""

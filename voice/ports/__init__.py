"""What the dialogue is handed: a room to talk in, and a storage to remember with."""

"""Playing with others: tables, pasted chats and matches."""

"""Mail: its files, its headers, and the earlier messages that it quotes."""

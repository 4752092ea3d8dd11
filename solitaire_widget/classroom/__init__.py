"""What a teacher makes away from the table: worksheets, and the ranking of what is handed in."""

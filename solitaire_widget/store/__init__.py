"""What is kept between sessions, in one SQLite database in the user's data folder."""

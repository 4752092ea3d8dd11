"""What a gesture does at a table, a replay, a puzzle or a course. No widget library is here."""

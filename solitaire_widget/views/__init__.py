"""Card art, the view model, pictures and text diagrams."""

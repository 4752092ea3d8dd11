"""The anywidget views: the only code that imports anywidget, ipywidgets or traitlets."""

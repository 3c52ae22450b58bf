"""Drawing. Each game has a module or package of its own name here, with `draw(view, viewer, look)`."""

# The things that the examples of the bundled messages name.

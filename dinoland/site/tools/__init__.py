"""What the build runs under Node: the bundler, and Python that runs inside Pyodide."""

### What the window says.

"""Players' own dinosaurs: the pad, the gallery, and a friend's drawing."""

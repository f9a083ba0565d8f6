# Links, and what a browser allows.

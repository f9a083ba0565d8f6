# The front door, the story and the first turns.

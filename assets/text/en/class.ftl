# Sets of work, handing in, and the class's results.

"""Study: a game's tree with the engine beside it, the library, files and setting up."""

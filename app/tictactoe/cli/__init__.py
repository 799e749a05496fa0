"""The command line: arguments, terminal play, reports and the Gomocup brain."""

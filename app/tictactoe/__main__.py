import sys

from tictactoe.cli.main import main

sys.exit(main())

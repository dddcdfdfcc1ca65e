import sys

from dinoland.cli.main import main

sys.exit(main())

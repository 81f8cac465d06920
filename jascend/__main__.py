import sys

from jascend.cli import main

sys.exit(main())

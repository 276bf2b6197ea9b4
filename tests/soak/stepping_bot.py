"""`rollalong bot` on a wall clock that the soak can step, by writing seconds into a file.

python -m tests.soak.stepping_bot FILE [FLAGS]
"""

import sys
import time
from pathlib import Path

if __name__ == "__main__":
    offset, real_time = Path(sys.argv[1]), time.time
    time.time = lambda: real_time() + float(offset.read_text())
    sys.argv[1] = "bot"

    from rollalong.cli.main import main

    main()

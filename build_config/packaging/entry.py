"""Where a frozen program starts."""

import os
import sys

if sys.platform == "win32":
    from multiprocessing import freeze_support

    freeze_support()  # `sim` starts its workers by running this program again
elif sys.platform == "darwin":
    # The bundled OpenSSL would look for certificates inside an installed Python.
    os.environ.setdefault("SSL_CERT_FILE", "/etc/ssl/cert.pem")

from fliperama_games.catalog import main

sys.exit(main())

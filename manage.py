#!/usr/bin/env python
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "contentdb.settings.base")
    try:
        # SQLite creates its file, but not the folder for it.
        settings.CONTENTDB_HOME.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (ImproperlyConfigured, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    execute_from_command_line(sys.argv)

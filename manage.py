#!/usr/bin/env python
import os
import sys
from argparse import ArgumentParser

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.core.management.base import handle_default_options

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "contentdb.settings.base")
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--settings")
    parser.add_argument("--pythonpath")
    handle_default_options(parser.parse_known_args()[0])  # before the settings are first read
    try:
        # SQLite creates its file, but not the folder for it.
        settings.CONTENTDB_HOME.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (ImproperlyConfigured, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    execute_from_command_line(sys.argv)

from django.urls.converters import IntConverter, PathConverter


class IdConverter(IntConverter):
    regex = "[0-9]{1,9}"  # a longer number would overflow the database's integers


class NameConverter(PathConverter):
    regex = r"[\s\S]+"  # a record's name may hold slashes, and even a line break

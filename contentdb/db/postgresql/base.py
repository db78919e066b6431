"""Django's PostgreSQL backend, at read committed whatever the server's default is."""

from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    def init_connection_state(self) -> None:
        """A write waits for a lock, and must then see what its holder wrote.

        Django's option `isolation_level` would miss the statements outside a transaction.
        """
        super().init_connection_state()
        self.connection.execute("SET default_transaction_isolation = 'read committed'")

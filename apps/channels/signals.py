from django.dispatch import Signal

# Sent with `promotion`, once and inside a transaction, when it has taken effect.
promotion_started = Signal()
